parlor_library(scene
    SOURCES camera.cpp dice_hand.cpp dice_tray.cpp die_faces.cpp director.cpp game_log.cpp
            hud_areas.cpp room.cpp seat_chip.cpp seat_look.cpp sheet.cpp stage.cpp table_base.cpp turn_sign.cpp online/company.cpp
            advice/hint.cpp advice/hint_card.cpp advice/marks.cpp advice/place.cpp
    PUBLIC parlor_audio parlor_feed parlor_render parlor_text parlor_ui)
