parlor_library(online
    SOURCES absences.cpp catalogue.cpp client.cpp coach_errand.cpp dealer.cpp errand.cpp lounge.cpp room.cpp
            room_commands.cpp room_info.cpp room_reviews.cpp room_telling.cpp roster.cpp secrets.cpp store.cpp
            game/throw_json.cpp page/coach_json.cpp page/guide_json.cpp page/page_log.cpp page/review_json.cpp
    PUBLIC parlor_host parlor_net parlor_review
    PRIVATE parlor_text PkgConfig::GLib SQLite::SQLite3)
