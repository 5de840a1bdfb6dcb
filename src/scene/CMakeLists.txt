parlor_library(scene
    SOURCES camera.cpp dice_tray.cpp game_log.cpp seat_look.cpp stage.cpp
    PUBLIC parlor_audio parlor_dice parlor_match parlor_render parlor_ui)
