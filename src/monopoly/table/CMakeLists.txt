parlor_library(monopoly_table
    SOURCES assistant.cpp auction.cpp beats.cpp board_scene.cpp deed_card.cpp desk.cpp flourish.cpp
            holdings_scene.cpp guide.cpp hud.cpp manager.cpp mats.cpp narrator.cpp prints.cpp prompt.cpp
            prompt_sheet.cpp purse.cpp recap.cpp seats.cpp table.cpp terms_query.cpp
            tokens.cpp trade.cpp wording.cpp
    PUBLIC parlor_scene parlor_monopoly_review
    PRIVATE parlor_monopoly_art)
