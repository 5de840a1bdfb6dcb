parlor_library(settings SOURCES storage/settings_file.cpp storage/settings_json.cpp PUBLIC parlor_match glm::glm)

parlor_library(app
    SOURCES dialogs/branch_dialog.cpp screens/coach.cpp dialogs/dice_entry.cpp dialogs/game_menu.cpp dialogs/help_dialog.cpp
            keys.cpp dialogs/library_dialog.cpp screens/menu_screen.cpp
            dialogs/name_dialog.cpp navigation.cpp notices.cpp storage/picture.cpp screens/play_screen.cpp dialogs/players_dialog.cpp preferences.cpp
            screens/replay_bar.cpp screens/replay_screen.cpp dialogs/results.cpp screens/review_screen.cpp screens/roll_off.cpp screens/roll_off_screen.cpp
            dialogs/settings_dialog.cpp screens/setup_screen.cpp screens/setup_seats.cpp shell.cpp
            screens/study_screen.cpp screens/toolbar.cpp
    PUBLIC parlor_module parlor_review_panel parlor_settings)

parlor_library(window SOURCES window/key_map.cpp window/monitors.cpp window/window.cpp PUBLIC parlor_ui PRIVATE glfw)

add_executable(parlor benchmark.cpp desktop.cpp main.cpp)
target_link_libraries(parlor PRIVATE parlor_app parlor_monopoly_module parlor_catan_module parlor_window CLI11::CLI11)
