parlor_library(monopoly_bots
    SOURCES baseline.cpp bots.cpp choose_move.cpp memory.cpp situation.cpp style.cpp
            decisions/buying.cpp decisions/goal.cpp decisions/investing.cpp decisions/jail.cpp
            decisions/moving.cpp decisions/raising_cash.cpp
            evaluation/evaluation.cpp evaluation/income.cpp evaluation/portfolio.cpp
            expert/auctions.cpp expert/bargain.cpp expert/chances.cpp expert/choices.cpp expert/deals.cpp
            expert/exchanges.cpp expert/expert.cpp expert/features.cpp expert/plans.cpp expert/search.cpp
            last_round/final_count.cpp last_round/last_auction.cpp last_round/last_round.cpp
            last_round/winning_trade.cpp
            search/bankruptcy_risk.cpp search/lookahead.cpp search/quick_move.cpp search/rollout.cpp
            search/rollout_comparison.cpp
            trading/debt_trades.cpp trading/offers.cpp trading/terms.cpp trading/trade_reasons.cpp
            trading/trade_valuation.cpp
            reasons/deed_measures.cpp reasons/explanations.cpp reasons/facts.cpp reasons/trade_measures.cpp
    PUBLIC parlor_learning parlor_monopoly_rules)
parlor_hot_code(parlor_monopoly_bots)
