parlor_library(app
    SOURCES menu_screen.cpp play_screen.cpp players_dialog.cpp results.cpp roll_off.cpp roll_off_screen.cpp
            save_file.cpp setup_screen.cpp shell.cpp
    PUBLIC parlor_scene)

parlor_library(window SOURCES window.cpp PUBLIC parlor_ui PRIVATE glfw)

add_executable(parlor benchmark.cpp desktop.cpp main.cpp)
target_link_libraries(parlor PRIVATE parlor_app parlor_monopoly_table parlor_catan_table parlor_window CLI11::CLI11)
