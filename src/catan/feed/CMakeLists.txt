parlor_library(catan_feed
    SOURCES timing.cpp
    PUBLIC parlor_feed parlor_catan_rules)
