parlor_library(catan_table
    SOURCES answers.cpp beats.cpp builds.cpp card_widgets.cpp curtain.cpp desk.cpp dialogs.cpp dock.cpp flights.cpp
            flourishes.cpp guide.cpp hud.cpp island_scene.cpp layout.cpp narrator.cpp pictures.cpp placing.cpp privacy.cpp
            prompt.cpp recap.cpp seats.cpp table.cpp trade.cpp water.cpp wording.cpp
    PUBLIC parlor_scene parlor_catan_review)
