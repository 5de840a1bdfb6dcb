parlor_library(settings SOURCES storage/settings_file.cpp storage/settings_json.cpp
    PUBLIC parlor_match glm::glm)

parlor_library(app
    SOURCES dates.cpp keys.cpp navigation.cpp notices.cpp player_names.cpp preferences.cpp shell.cpp storage/picture.cpp
            dialogs/branch_dialog.cpp dialogs/dice_entry.cpp dialogs/game_menu.cpp dialogs/help_dialog.cpp
            dialogs/library_dialog.cpp dialogs/name_dialog.cpp dialogs/players_dialog.cpp dialogs/results.cpp
            dialogs/settings_dialog.cpp
            screens/map_editor_screen.cpp screens/menu_screen.cpp screens/play_screen.cpp screens/roll_off.cpp
            screens/roll_off_screen.cpp
            screens/side_column.cpp screens/table_screen.cpp screens/tips_and_recap.cpp screens/toolbar.cpp
            setup/board_choice.cpp setup/length_card.cpp setup/option_rows.cpp setup/preview.cpp setup/rules_panel.cpp
            setup/saved_rules.cpp setup/seat_list.cpp setup/seat_looks.cpp setup/setup_screen.cpp
    PUBLIC parlor_module parlor_records parlor_review_panel parlor_settings)
target_sources(parlor_app PRIVATE
    online/attendance.cpp online/awaited_strip.cpp online/chat_panel.cpp online/online_menu.cpp
    online/online_play_screen.cpp online/online_players.cpp online/table_banner.cpp online/table_rules.cpp
    online/lobby/invitation.cpp online/lobby/join_dialog.cpp online/lobby/lobby_rules.cpp online/lobby/lobby_screen.cpp
    online/lobby/lobby_seats.cpp
    online/visit/arrival.cpp online/visit/farewell.cpp online/visit/hosting.cpp online/visit/online_tables.cpp
    online/visit/tickets.cpp online/visit/visit.cpp)
target_sources(parlor_app PRIVATE
    records/accuracy_card.cpp records/parts.cpp records/record_cards.cpp records/records_dialog.cpp
    records/shell_records.cpp setup/known_people.cpp)
target_sources(parlor_app PRIVATE
    review/replay_and_review_screen.cpp review/replay_bar.cpp review/replay_mistakes.cpp review/replay_screen.cpp
    review/retry_screen.cpp review/review_screen.cpp)
target_link_libraries(parlor_app PRIVATE PkgConfig::qrcodegencpp)
add_dependencies(parlor_app familiar_catalog)

parlor_library(window SOURCES window/key_map.cpp window/monitors.cpp window/window.cpp PUBLIC parlor_ui PRIVATE glfw)

add_executable(parlor benchmark.cpp desktop.cpp frame_loop.cpp main.cpp)
target_link_libraries(parlor PRIVATE parlor_app parlor_monopoly_module parlor_catan_module parlor_window CLI11::CLI11)
