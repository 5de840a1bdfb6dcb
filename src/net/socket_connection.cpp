#include <netinet/tcp.h>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/stream.hpp>

#include <deque>
#include <utility>

#include "net/hub.hpp"

namespace parlor::net {
namespace {

namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using boost::asio::ip::tcp;
using boost::system::error_code;
using Request = http::request<http::empty_body>;

/// A long message goes in pieces, so that a slow reader is seen to make progress.
constexpr std::size_t piece_bytes = 64 * kibibyte;

std::optional<std::string> forwarded_for(const Request& request) {
    std::optional<std::string> list;
    for (auto [field, end] = request.equal_range("X-Forwarded-For"); field != end; ++field)
        list = std::string(field->value());
    if (!list && (request.count("X-Real-IP") > 0 || request.count(http::field::forwarded) > 0))
        list = std::string(request["X-Real-IP"]);
    return list;
}

class SocketConnection final : public Connection, public std::enable_shared_from_this<SocketConnection> {
public:
    SocketConnection(Hub& hub, tcp::socket socket, std::string ip)
        : hub_(hub), stream_(std::move(socket)), ip_(std::move(ip)), caller_(caller_at(ip_)) {}

    void start() {
        if (hub_.connections.size() >= hub_.limits.connections) return turn_away("503 Service Unavailable");
        if (!hub_.door.enter(caller_)) return turn_away("429 Too Many Requests");
        hub_.connections.insert(shared_from_this());
        read_request();
    }

    const Caller& caller() const override { return caller_; }
    bool congested() const override { return unsent_bytes_ > congested_bytes; }

    void send(std::string text) override {
        if (stage_ != Stage::open) return;
        unsent_bytes_ += queued_size(text);
        unsent_.push_back(std::move(text));
        owes_drain_ = owes_drain_ || congested();
        if (unsent_.size() == 1) write();
        if (unsent_bytes_ > most_unsent_bytes) drop_soon();
    }

    void close() override {
        if (stage_ == Stage::http) return drop_soon();
        close_with(websocket::close_code::normal);
    }

    void watch(Clock::time_point now) override {
        if (stage_ != Stage::open) return now > deadline_ ? drop() : void();
        const auto silence = hub_.limits.silence;
        if (now - heard_at_ > silence || (!unsent_.empty() && now - wrote_at_ > silence)) return drop();
        if (pinging_ || now - std::max(heard_at_, pinged_at_) < silence / 3) return;
        pinging_ = true;
        pinged_at_ = now;
        stream_.async_ping({}, [self = shared_from_this()](error_code) { self->pinging_ = false; });
    }

    void drop() override {
        const auto self = shared_from_this();
        if (hub_.connections.erase(self) == 0) return;
        stage_ = Stage::ended;
        error_code ignored;
        std::ignore = stream_.next_layer().close(ignored);
        hub_.door.leave(caller_);
        if (!is_peer_) return;
        hub_.service.on_close(*this, Clock::now());
        hub_.ask_for_run();
    }

private:
    enum class Stage : std::uint8_t { http, open, closing, ended };

    /// The handler of an operation whose failure ends the connection.
    auto then(void (SocketConnection::*next)()) {
        return [self = shared_from_this(), next](error_code error, std::size_t = 0) {
            if (error || self->stage_ == Stage::ended) return self->drop();
            (*self.*next)();
        };
    }

    void drop_soon() {
        stage_ = Stage::ended;
        hub_.post([self = shared_from_this()] { self->drop(); });
    }

    /// It does not wait for the request, since waiting would hold what there is too little of.
    void turn_away(const std::string& status) {
        const std::string reply = "HTTP/1.1 " + status + "\r\nConnection: close\r\nContent-Length: 0\r\n\r\n";
        error_code ignored;
        stream_.next_layer().write_some(boost::asio::buffer(reply), ignored);
    }

    void read_request() {
        deadline_ = Clock::now() + hub_.limits.request_time;
        parser_.emplace();
        parser_->header_limit(largest_header_bytes);
        http::async_read(
            stream_.next_layer(), buffer_, *parser_,
            [self = shared_from_this()](error_code error, std::size_t) { self->on_request(error); });
    }

    void on_request(error_code error) {
        if (stage_ == Stage::ended || error == http::error::end_of_stream) return drop();
        if (error == http::error::header_limit) return refuse(http::status::request_header_fields_too_large);
        if (!parser_->is_header_done()) return refuse(http::status::bad_request);
        const Request& request = parser_->get();
        if (request.method() != http::verb::get && request.method() != http::verb::head)
            return refuse(http::status::method_not_allowed);
        if (error) return refuse(http::status::bad_request);
        const std::string_view target = request.target();
        const std::string_view path = target.substr(0, target.find('?'));
        if (path == "/ws") return upgrade(request);
        const PageFile* file = hub_.files.find(path);
        if (file == nullptr) return refuse(http::status::not_found);

        // A proxy that compresses a file marks its tag as weak.
        const bool is_known = request[http::field::if_none_match].contains(file->tag);
        response_ = {is_known ? http::status::not_modified : http::status::ok, request.version()};
        response_.keep_alive(request.keep_alive());
        response_.set(http::field::etag, file->tag);
        respond(file->type, file->contents);
    }

    void refuse(http::status status) {
        response_ = {status, 11};
        response_.keep_alive(false);
        if (status == http::status::method_not_allowed) response_.set(http::field::allow, "GET, HEAD");
        respond("text/plain; charset=utf-8", http::obsolete_reason(status));
    }

    void respond(std::string_view type, std::string_view body) {
        const Request& request = parser_->get();
        response_.set(http::field::cache_control, "no-cache");
        response_.set("Content-Security-Policy", policy_for(request[http::field::host]));
        response_.set("X-Content-Type-Options", "nosniff");
        response_.set("Referrer-Policy", "no-referrer");
        if (response_.result() != http::status::not_modified) {
            response_.set(http::field::content_type, type);
            response_.content_length(body.size());
            if (request.method() != http::verb::head) response_.body() = {body.data(), body.size()};
        }
        deadline_ = Clock::now() + hub_.limits.download_time;
        http::async_write(
            stream_.next_layer(), response_,
            then(response_.keep_alive() ? &SocketConnection::read_request : &SocketConnection::drop));
    }

    void upgrade(const Request& request) {
        if (!websocket::is_upgrade(request)) return refuse(http::status::bad_request);
        if (request.count(http::field::origin) > 0 &&
            !hub_.door.lets_in(request[http::field::origin], request[http::field::host]))
            return refuse(http::status::forbidden);
        if (caller_.place == Caller::Place::this_machine) {
            const Caller passed_on = caller_at(ip_, forwarded_for(request));
            if (!hub_.door.enter(passed_on)) return refuse(http::status::too_many_requests);
            caller_ = passed_on;
        }
        stream_.read_message_max(largest_request_bytes);
        stream_.auto_fragment(false);
        stream_.set_option(websocket::stream_base::decorator(
            [](websocket::response_type& response) { response.set(http::field::server, "Parlor"); }));
        stream_.control_callback(
            [this](websocket::frame_type, std::string_view) { heard_at_ = Clock::now(); });
        stream_.async_accept(request, then(&SocketConnection::on_accepted));
    }

    void on_accepted() {
        parser_.reset();
        buffer_.clear();
        stage_ = Stage::open;
        is_peer_ = true;
        heard_at_ = Clock::now();
        hub_.service.on_open(*this, heard_at_);
        hub_.ask_for_run();
        read();
    }

    /// One message at a time, each behind the events that are ready, so that a flood starves nobody.
    void read() {
        if (reading_ || stage_ != Stage::open || unsent_bytes_ > unheard_bytes) return;
        reading_ = true;
        stream_.async_read(buffer_, then(&SocketConnection::on_read));
    }

    void on_read() {
        reading_ = false;
        heard_at_ = Clock::now();
        if (!stream_.got_text()) close_with(websocket::close_code::unknown_data);
        if (stage_ != Stage::open) return;
        hub_.service.on_message(*this, {static_cast<const char*>(buffer_.data().data()), buffer_.size()},
                                heard_at_);
        hub_.ask_for_run();
        buffer_.clear();
        read();
    }

    std::string_view next_piece() const {
        return std::string_view(unsent_.front()).substr(written_, piece_bytes);
    }

    void write() {
        wrote_at_ = Clock::now();
        const std::string_view piece = next_piece();
        stream_.async_write_some(written_ + piece.size() == unsent_.front().size(),
                                 boost::asio::buffer(piece), then(&SocketConnection::on_written));
    }

    void on_written() {
        // A pong may be stuck behind what it has yet to read, so its reading is a sign of life.
        if (congested()) heard_at_ = Clock::now();
        written_ += next_piece().size();
        if (written_ == unsent_.front().size()) {
            unsent_bytes_ -= queued_size(unsent_.front());
            unsent_.pop_front();
            written_ = 0;
        }
        read();
        if (!unsent_.empty()) return write();
        if (stage_ == Stage::closing) return say_goodbye();
        if (!std::exchange(owes_drain_, false)) return;
        hub_.service.on_drained(*this);
        hub_.ask_for_run();
    }

    void close_with(websocket::close_code code) {
        if (stage_ != Stage::open) return;
        stage_ = Stage::closing;
        close_code_ = code;
        deadline_ = Clock::now() + hub_.limits.closing_time;
        if (unsent_.empty()) say_goodbye();
    }

    void say_goodbye() { stream_.async_close(close_code_, then(&SocketConnection::drop)); }

    Hub& hub_;
    websocket::stream<tcp::socket, false> stream_;
    std::string ip_;
    Caller caller_;
    Stage stage_ = Stage::http;
    Clock::time_point deadline_;  ///< Of any stage but the open one.
    boost::beast::flat_buffer buffer_;
    std::optional<http::request_parser<http::empty_body>> parser_;
    http::response<http::span_body<const char>> response_;

    std::deque<std::string> unsent_;  ///< The first is being written.
    std::size_t unsent_bytes_ = 0;
    std::size_t written_ = 0;  ///< Of the first.
    Clock::time_point heard_at_;
    Clock::time_point pinged_at_;
    Clock::time_point wrote_at_;
    websocket::close_code close_code_ = websocket::close_code::normal;
    bool is_peer_ = false;
    bool reading_ = false;
    bool pinging_ = false;
    bool owes_drain_ = false;
};

}  // namespace

void serve_socket(Hub& hub, boost::asio::io_context& io, int descriptor, bool is_ipv6,
                  const std::string& ip) {
    tcp::socket socket(io, is_ipv6 ? tcp::v6() : tcp::v4(), descriptor);
    error_code ignored;
    std::ignore = socket.set_option(tcp::no_delay(true), ignored);
    // The system would take megabytes for a peer that does not read, and a ping would wait behind them.
    constexpr int most_waiting = piece_bytes;
    setsockopt(descriptor, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &most_waiting, sizeof most_waiting);
    std::make_shared<SocketConnection>(hub, std::move(socket), ip)->start();
}

}  // namespace parlor::net
