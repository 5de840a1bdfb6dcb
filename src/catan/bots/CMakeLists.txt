parlor_library(catan_bots SOURCES bots.cpp PUBLIC parlor_catan_rules)
