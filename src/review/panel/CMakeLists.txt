parlor_library(review_panel
    SOURCES board_tab.cpp chances_tab.cpp chart.cpp dice_tab.cpp figures.cpp heat_map.cpp luck_tab.cpp panel.cpp
    PUBLIC parlor_review parlor_scene)
