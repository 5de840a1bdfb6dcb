parlor_library(monopoly_table
    SOURCES panels/auction.cpp panels/context.cpp panels/deed_card.cpp panels/hud.cpp panels/manager.cpp
            panels/prompt.cpp panels/prompt_sheet.cpp panels/purse.cpp panels/seats.cpp panels/trade.cpp prints.cpp
            scene/board_scene.cpp scene/flourish.cpp scene/holdings_scene.cpp scene/mats.cpp scene/tokens.cpp
            table.cpp timing.cpp
    PUBLIC parlor_scene parlor_monopoly_text
    PRIVATE parlor_monopoly_art)
