parlor_library(core
    SOURCES files.cpp json.cpp play.cpp spelling.cpp system.cpp text.cpp typed_number.cpp
    PUBLIC fmt::fmt nlohmann_json::nlohmann_json)
