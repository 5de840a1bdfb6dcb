parlor_library(driver SOURCES driver.cpp layout_faults.cpp
    PUBLIC parlor_app parlor_monopoly_module parlor_catan_module parlor_monopoly_session parlor_catan_session parlor_pseudo_language)
target_include_directories(parlor_driver PRIVATE ${PROJECT_SOURCE_DIR}/tests)

parlor_tests(app
    SOURCES camera_test.cpp fling_test.cpp
            going_back_test.cpp hud_test.cpp keyboard_test.cpp layout_test.cpp learning_test.cpp log_test.cpp
            review_test.cpp screens_test.cpp shared_table_test.cpp text_test.cpp typed_numbers_test.cpp
    LINK parlor_driver)
add_subdirectory(advice)
add_subdirectory(catan)
add_subdirectory(coach)
add_subdirectory(monopoly)
add_subdirectory(online)
add_subdirectory(records)
add_subdirectory(setup)
parlor_tests(clicker SOURCES clicker_test.cpp LINK parlor_driver)

parlor_tests(picture SOURCES gl_spy.cpp picture_test.cpp LINK parlor_driver parlor_window glad LAUNCHER ${display})
parlor_tests(desktop SOURCES desktop_test.cpp key_map_test.cpp monitors_test.cpp
    LINK parlor_window glfw LAUNCHER ${display})
parlor_script_test(window window_test.py ${display})
# Two virtual displays that start at once can pick the same number.
set_tests_properties(desktop picture window PROPERTIES RESOURCE_LOCK display)

# tools/gallery runs it.
add_executable(gallery gallery_main.cpp)
target_include_directories(gallery PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_options(gallery PRIVATE -O0)
target_link_libraries(gallery PRIVATE parlor_driver parlor_window)
