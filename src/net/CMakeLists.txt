parlor_library(net
    SOURCES address.cpp door.cpp hosts.cpp local_connection.cpp mailbox.cpp page_files.cpp
    PUBLIC parlor_core
    PRIVATE PkgConfig::GLib Boost::headers OpenSSL::SSL Threads::Threads)
# Beast is slow to compile, so each end is a unit of its own, and a program that only serves needs no OpenSSL.
target_sources(parlor_net PRIVATE link.cpp server.cpp socket_connection.cpp)
set_source_files_properties(link.cpp server.cpp socket_connection.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Asio's fences would each be a warning under ThreadSanitizer. Its locks order the same accesses.
target_compile_options(parlor_net PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-tsan>)
