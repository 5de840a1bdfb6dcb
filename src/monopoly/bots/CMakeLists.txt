parlor_library(monopoly_bots SOURCES bots.cpp odds.cpp PUBLIC parlor_monopoly_rules)
