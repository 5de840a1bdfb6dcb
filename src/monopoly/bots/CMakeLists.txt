parlor_library(monopoly_bots
    SOURCES bargain.cpp baseline.cpp bots.cpp buying.cpp final_count.cpp income.cpp investing.cpp jail.cpp
            last_auction.cpp last_round.cpp lookahead.cpp manners.cpp outlook.cpp peril.cpp player.cpp
            portfolio.cpp raising.cpp rollout.cpp situation.cpp style.cpp survival.cpp terms.cpp
            trade_reasons.cpp trading.cpp trial.cpp winning_trade.cpp
    PUBLIC parlor_monopoly_rules)
parlor_hot_code(parlor_monopoly_bots)
# As in the rules, vector loads would wait for the stores just before them.
set_source_files_properties(baseline.cpp raising.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-vectorize)
