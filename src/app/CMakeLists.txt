parlor_library(settings SOURCES settings_file.cpp settings_json.cpp PUBLIC parlor_match glm::glm)

parlor_library(app
    SOURCES branch_dialog.cpp coach.cpp dice_entry.cpp game_menu.cpp help_dialog.cpp keeper.cpp
            keys.cpp library_dialog.cpp menu_screen.cpp
            name_dialog.cpp navigation.cpp notices.cpp picture.cpp play_screen.cpp players_dialog.cpp preferences.cpp
            replay_bar.cpp replay_screen.cpp results.cpp review_screen.cpp roll_off.cpp roll_off_screen.cpp
            save_file.cpp settings_dialog.cpp setup_screen.cpp setup_seats.cpp shell.cpp
            study_screen.cpp toolbar.cpp work_queue.cpp
    PUBLIC parlor_scene parlor_review_panel parlor_settings)

parlor_library(window SOURCES key_map.cpp monitors.cpp window.cpp PUBLIC parlor_ui PRIVATE glfw)

add_executable(parlor benchmark.cpp desktop.cpp main.cpp)
target_link_libraries(parlor PRIVATE parlor_app parlor_monopoly_table parlor_catan_table parlor_window CLI11::CLI11)
