parlor_library(host
    SOURCES saving/autosaver.cpp saving/save_file.cpp saving/save_queue.cpp saving/storage.cpp
    PUBLIC parlor_feed parlor_match)
