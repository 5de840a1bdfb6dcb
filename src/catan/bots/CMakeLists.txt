parlor_library(catan_bots
    SOURCES bots.cpp choose_move.cpp style.cpp
            decisions/discarding.cpp decisions/explanations.cpp decisions/near_winners.cpp decisions/opening.cpp
            decisions/robber.cpp decisions/situation.cpp decisions/trading.cpp decisions/turn.cpp
            evaluation/evaluator.cpp evaluation/features.cpp evaluation/heuristic.cpp evaluation/prospects.cpp
            expert/bargaining.cpp expert/choices.cpp expert/estimate.cpp expert/expert.cpp expert/opening_policy.cpp
        expert/playout.cpp expert/quick_choices.cpp expert/race.cpp expert/spread_dice.cpp expert/trade_scales.cpp expert/trial.cpp
        memory/card_counting.cpp memory/offer_history.cpp memory/world_sampling.cpp
            planning/beam_search.cpp planning/steps.cpp
            winning/build_search.cpp winning/hidden_hands.cpp winning/known_state.cpp winning/layouts.cpp
            winning/payment.cpp winning/road_map.cpp winning/sure_win.cpp winning/sure_win_robber.cpp
            winning/win_threats.cpp winning/winning_move.cpp
            reasons/for_cards.cpp reasons/for_corners.cpp reasons/for_own_hand.cpp reasons/for_roads.cpp
            reasons/for_robber.cpp reasons/for_trades.cpp reasons/grounds.cpp reasons/slots.cpp
    PUBLIC parlor_catan_rules parlor_learning)
parlor_hot_code(parlor_catan_bots)
