parlor_library(guest
    SOURCES agreement.cpp guest.cpp hint_fields.cpp line.cpp mirror.cpp move_queue.cpp requests.cpp visit.cpp
    PUBLIC parlor_online)
