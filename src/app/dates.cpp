#include "app/dates.hpp"

#include <fmt/core.h>

#include <array>

#include "core/system.hpp"

namespace parlor::app {

Message day_of(std::filesystem::file_time_type moment) {
    const std::array months{
        msg_in("in a date", "January"), msg_in("in a date", "February"), msg_in("in a date", "March"),
        msg_in("in a date", "April"),   msg_in("in a date", "May"),      msg_in("in a date", "June"),
        msg_in("in a date", "July"),    msg_in("in a date", "August"),   msg_in("in a date", "September"),
        msg_in("in a date", "October"), msg_in("in a date", "November"), msg_in("in a date", "December")};
    const std::tm time = local_time(moment);
    return msg("{day} {month} {year}", {{"day", time.tm_mday},
                                        {"month", months.at(time.tm_mon)},
                                        {"year", std::to_string(time.tm_year + 1900)}});
}

Message date_of(std::filesystem::file_time_type moment) {
    const std::tm time = local_time(moment);
    return msg("{date}, {hour}:{minute}", {{"date", day_of(moment)},
                                           {"hour", fmt::format("{:02}", time.tm_hour)},
                                           {"minute", fmt::format("{:02}", time.tm_min)}});
}

}  // namespace parlor::app
