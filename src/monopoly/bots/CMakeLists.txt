parlor_library(monopoly_bots
    SOURCES bargain.cpp baseline.cpp bots.cpp buying.cpp income.cpp investing.cpp jail.cpp memory.cpp
            outlook.cpp player.cpp portfolio.cpp raising.cpp rollout.cpp situation.cpp style.cpp terms.cpp
            trade_reasons.cpp trading.cpp trial.cpp
    PUBLIC parlor_monopoly_rules)
parlor_hot_code(parlor_monopoly_bots)
