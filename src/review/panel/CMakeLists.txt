parlor_library(review_panel
    SOURCES board_tab.cpp chances_tab.cpp chart.cpp coach_figures.cpp coach_tab.cpp dice_tab.cpp figures.cpp
            heat_map.cpp luck_tab.cpp move_list.cpp panel.cpp retry.cpp verdict.cpp
    PUBLIC parlor_review parlor_scene)
