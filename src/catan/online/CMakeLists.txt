parlor_library(catan_online
    SOURCES online_game.cpp online_rules.cpp page/board.cpp page/labels.cpp page/notes.cpp page/page.cpp page/question.cpp page/seats.cpp
    PUBLIC parlor_guest parlor_catan_review)
# It is slow to compile, and seldom changes with the rest.
set_source_files_properties(online_game.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# A library of its own, since only the desktop game follows a host.
parlor_library(catan_mirror SOURCES mirror.cpp mirror_deal.cpp PUBLIC parlor_catan_online)
