parlor_library(catan_table
    SOURCES layout.cpp panels/answers.cpp panels/builds.cpp panels/card_widgets.cpp panels/context.cpp
            panels/deal.cpp panels/dialogs.cpp panels/flights.cpp panels/hand.cpp panels/handover.cpp
            panels/holdings.cpp panels/hud.cpp panels/pictures.cpp panels/place_card.cpp panels/placing.cpp
            panels/prompt.cpp panels/roles.cpp panels/seats.cpp panels/state.cpp panels/trade.cpp privacy.cpp
            scene/effects.cpp scene/highlights.cpp scene/island_scene.cpp scene/land.cpp scene/life.cpp
            scene/pieces.cpp scene/props.cpp scene/sea.cpp
            sea/berths.cpp sea/chart.cpp sea/coast.cpp sea/field.cpp sea/sea_picture.cpp sea/shore.cpp
            sea/water.cpp
            advising.cpp shots.cpp table.cpp cues.cpp
    PUBLIC parlor_scene parlor_catan_text)
