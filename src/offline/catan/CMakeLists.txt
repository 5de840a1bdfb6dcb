parlor_library(catan_tuning SOURCES tunable.cpp PUBLIC parlor_tune parlor_catan_session)
parlor_library(catan_learning SOURCES self_play.cpp tables.cpp trainer.cpp PUBLIC parlor_catan_bots parlor_catan_session)

add_executable(parlor-learn-catan main.cpp)
target_link_libraries(parlor-learn-catan PRIVATE parlor_catan_learning parlor_match CLI11::CLI11)
