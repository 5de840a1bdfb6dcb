parlor_library(monopoly_feed
    SOURCES assistant.cpp
    PUBLIC parlor_feed parlor_monopoly_rules)
