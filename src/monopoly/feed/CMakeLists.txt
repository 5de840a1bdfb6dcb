parlor_library(monopoly_feed
    SOURCES automatic_bid.cpp timing.cpp
    PUBLIC parlor_feed parlor_monopoly_rules)
