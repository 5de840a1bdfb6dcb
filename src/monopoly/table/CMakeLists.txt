parlor_library(monopoly_table
    SOURCES panels/auction.cpp panels/banner.cpp panels/card_art.cpp panels/context.cpp panels/deed_card.cpp
            panels/finish_line.cpp panels/hud.cpp panels/manager.cpp panels/move_prompt.cpp
            panels/popover.cpp panels/prompt.cpp panels/prompt_sheet.cpp
            panels/seats.cpp panels/trade_prompts.cpp panels/trade_racks.cpp panels/trade_tray.cpp
            scene/bills.cpp scene/board_scene.cpp scene/board_textures.cpp scene/confetti.cpp
            scene/holdings_scene.cpp scene/mats.cpp scene/squares_scene.cpp scene/tokens.cpp
            scene/token_figure.cpp scene/town_kit.cpp scene/town_plan.cpp scene/town_scene.cpp
            advising.cpp shots.cpp table.cpp cues.cpp
    PUBLIC parlor_scene parlor_monopoly_art parlor_monopoly_text)
