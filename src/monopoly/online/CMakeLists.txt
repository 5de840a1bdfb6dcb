parlor_library(monopoly_online
    SOURCES online_game.cpp online_rules.cpp
            page/board.cpp page/page.cpp page/prompt.cpp page/questions.cpp page/standing.cpp page/trade.cpp
    PUBLIC parlor_guest parlor_monopoly_layout parlor_monopoly_review)
# It is slow to compile, and seldom changes with the rest.
set_source_files_properties(online_game.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# A library of its own, since only the desktop game follows a host.
parlor_library(monopoly_mirror SOURCES mirror.cpp PUBLIC parlor_monopoly_online)
