pkg_check_modules(GLib REQUIRED IMPORTED_TARGET GLOBAL glib-2.0>=2.66)

parlor_library(core
    SOURCES assert.cpp document.cpp error.cpp figured.cpp files.cpp json.cpp json_text.cpp message.cpp play.cpp
            pool.cpp reason.cpp spelling.cpp system.cpp typed_field.cpp typed_number.cpp
    PUBLIC fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
    PRIVATE Boost::headers PkgConfig::GLib)
# Most of the time that a long game takes to open is spent here.
set_source_files_properties(json_text.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
