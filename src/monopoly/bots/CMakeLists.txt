parlor_library(monopoly_bots
    SOURCES bargain.cpp bots.cpp buying.cpp income.cpp investing.cpp jail.cpp memory.cpp odds.cpp outlook.cpp
            player.cpp portfolio.cpp raising.cpp situation.cpp style.cpp trading.cpp
    PUBLIC parlor_monopoly_rules)
