#include "net/link.hpp"

#include <fcntl.h>
#include <glib.h>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/ssl.hpp>
#include <boost/beast/websocket/stream.hpp>

#include <thread>
#include <type_traits>

#include "net/hosts.hpp"
#include "net/mailbox.hpp"

namespace parlor::net {
namespace {

namespace ssl = boost::asio::ssl;
namespace websocket = boost::beast::websocket;
using boost::asio::ip::tcp;
using boost::system::error_code;

Message connecting_failure(const Arguments& host, error_code error) {
    if (error == boost::asio::error::connection_refused)
        return msg("No Parlor is hosting at {address}. Check the address, and that the table is open.", host);
    return msg("{address} cannot be reached. Check that you are on the same network.", host);
}

Message certificate_failure(const Arguments& host, long verdict) {
    switch (verdict) {
        case X509_V_OK:
            return msg("{address} did not make a secure connection. Its address may begin with http://.",
                       host);
        case X509_V_ERR_HOSTNAME_MISMATCH:
        case X509_V_ERR_IP_ADDRESS_MISMATCH:
            return msg("The certificate of {address} is for another name, so Parlor did not connect.", host);
        case X509_V_ERR_CERT_HAS_EXPIRED:
        case X509_V_ERR_CERT_NOT_YET_VALID:
            return msg("The certificate of {address} is out of date, or this computer's clock is wrong.",
                       host);
        default:
            return msg("The certificate of {address} is not from an authority that this computer trusts.",
                       host);
    }
}

Message handshake_failure(const Arguments& host, unsigned status) {
    switch (status) {
        case 301:
        case 308:
        case 400:
            return msg("{address} did not take the connection. Its address may begin with https://.", host);
        case 429: return msg("{address} has too many connections from your network. Try again soon.", host);
        case 502:
        case 504: return msg("The server at {address} is not running just now. Try again soon.", host);
        case 503: return msg("{address} is too busy just now. Try again soon.", host);
        default: return msg("Something answered at {address}, but it is not a Parlor.", host);
    }
}

Message reading_failure(error_code error) {
    if (error == websocket::error::closed) return msg("The host closed the connection.");
    if (error == websocket::error::message_too_big) return msg("The host sent a message that is too large.");
    if (error == boost::beast::error::timeout) return msg("The host stopped answering.");
    return msg("The connection to the host was lost.");
}

struct Call {
    Address address;
    std::string table;
    LinkLimits limits;
    std::shared_ptr<Mailbox> mailbox;
    std::shared_ptr<ssl::context> tls;  ///< Null for a plain connection.
};

/// Carries one link's messages, on a thread that nobody waits for.
template <class Transport>
class Carrier {
public:
    template <class... Context>
    explicit Carrier(const Call& call, Context&... context) : call_(call), stream_(io_, context...) {}

    void run() {
        call_.mailbox->attach([this] { boost::asio::post(io_, [this] { write(); }); });
        deadline_.expires_after(call_.limits.connecting_time);
        deadline_.async_wait([this](error_code cancelled) {
            if (!cancelled && !is_open_) end(msg("{address} did not answer in time.", host_));
        });
        resolver_.async_resolve(call_.address.host, std::to_string(call_.address.port),
                                tcp::resolver::flags(),
                                [this](error_code error, const tcp::resolver::results_type& found) {
                                    if (error) return end(msg("No host named {name} was found.", name_));
                                    endpoints_.assign(found.begin(), found.end());
                                    connect(0);
                                });
        io_.run();
    }

    ~Carrier() { call_.mailbox->close(reading_failure({})); }

private:
    static constexpr bool is_secure = !std::is_same_v<Transport, tcp::socket>;

    tcp::socket& socket() { return boost::beast::get_lowest_layer(stream_); }

    void end(const Message& failure) {
        call_.mailbox->close(failure);
        error_code ignored;
        std::ignore = socket().close(ignored);
        io_.stop();
    }

    /// A name's first address may lead nowhere, as IPv6 does on some networks, so it gets only some of the
    /// time.
    void connect(std::size_t at) {
        const bool is_last = at + 1 == endpoints_.size();
        error_code ignored;
        std::ignore = socket().close(ignored);
        attempt_.expires_after(is_last ? call_.limits.connecting_time : call_.limits.connecting_time / 5);
        attempt_.async_wait([this, at](error_code cancelled) {
            if (!cancelled && attempts_ended_ == at) socket().cancel();
        });
        socket().async_connect(endpoints_.at(at), [this, at, is_last](error_code error) {
            ++attempts_ended_;
            if (error) return is_last ? end(connecting_failure(host_, error)) : connect(at + 1);
            std::ignore = socket().set_option(tcp::no_delay(true), error);
            fcntl(socket().native_handle(), F_SETFD, FD_CLOEXEC);
            secure();
        });
    }

    void secure() {
        if constexpr (is_secure) {
            SSL* const tls = stream_.next_layer().native_handle();
            const char* const host = call_.address.host.c_str();
            SSL_set_hostflags(tls, X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS);
            const bool is_named =
                ip_address(host) ? X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(tls), host) == 1
                                 : SSL_set1_host(tls, host) == 1 && SSL_set_tlsext_host_name(tls, host) == 1;
            if (!is_named) return end(certificate_failure(host_, X509_V_OK));
            stream_.next_layer().async_handshake(ssl::stream_base::client, [this, tls](error_code error) {
                error ? end(certificate_failure(host_, SSL_get_verify_result(tls))) : shake_hands();
            });
        } else {
            shake_hands();
        }
    }

    void shake_hands() {
        std::string target = call_.address.path + "ws";
        if (!call_.table.empty())
            target += "?table=" + taken(g_uri_escape_string(call_.table.c_str(), nullptr, FALSE));
        stream_.read_message_max(largest_reply_bytes);
        stream_.auto_fragment(false);
        stream_.set_option(
            websocket::stream_base::timeout{.handshake_timeout = 2 * call_.limits.connecting_time,
                                            .idle_timeout = call_.limits.silence,
                                            .keep_alive_pings = true});
        stream_.async_handshake(response_, authority_of(call_.address), target, [this](error_code error) {
            if (error == boost::asio::error::eof || error == boost::asio::error::connection_reset ||
                error == boost::beast::http::error::end_of_stream)
                return end(reading_failure(error));
            if (error) return end(handshake_failure(host_, response_.result_int()));
            is_open_ = true;
            call_.mailbox->open();
            read();
            write();
        });
    }

    void read() {
        stream_.async_read(buffer_, [this](error_code error, std::size_t) {
            if (error) return end(reading_failure(error));
            if (!stream_.got_text()) return end(handshake_failure(host_, 0));
            if (!call_.mailbox->deliver({static_cast<const char*>(buffer_.data().data()), buffer_.size()}))
                return end({});
            buffer_.clear();
            read();
        });
    }

    /// What an abandoned link had sent still goes out, since its last word may be that the player leaves.
    void write() {
        if (!is_open_ && call_.mailbox->is_abandoned()) return end({});
        if (!is_open_ || is_writing_) return;
        if (std::optional<std::string> text = call_.mailbox->next_to_send()) {
            is_writing_ = true;
            writing_ = std::move(*text);
            // After a failure the reading goes on, to take what came before it and to name the cause.
            stream_.async_write(boost::asio::buffer(writing_), [this](error_code error, std::size_t) {
                is_writing_ = error.failed();
                write();
            });
        } else if (call_.mailbox->is_abandoned()) {
            is_writing_ = true;
            stream_.async_close(websocket::close_code::normal, [this](error_code) { end({}); });
        }
    }

    const Call& call_;
    const Arguments host_{{"address", short_form_of(call_.address)}};
    const Arguments name_{{"name", call_.address.host}};
    boost::asio::io_context io_{1};
    tcp::resolver resolver_{io_};
    boost::asio::steady_timer deadline_{io_};
    boost::asio::steady_timer attempt_{io_};
    std::vector<tcp::endpoint> endpoints_;
    std::size_t attempts_ended_ = 0;
    websocket::stream<Transport, false> stream_;
    websocket::response_type response_;
    boost::beast::flat_buffer buffer_;
    std::string writing_;
    bool is_open_ = false;
    bool is_writing_ = false;
};

void carry(const Call& call) try {
    if (!call.tls) return Carrier<tcp::socket>(call).run();
    SSL_CTX_set_min_proto_version(call.tls->native_handle(), TLS1_2_VERSION);
    call.tls->set_default_verify_paths();
    call.tls->set_verify_mode(ssl::verify_peer);
    Carrier<ssl::stream<tcp::socket>>(call, *call.tls).run();
} catch (const std::exception& error) {
    call.mailbox->close(msg("Parlor could not connect: {cause}.", {{"cause", verbatim(error.what())}}));
}

}  // namespace

Dial dial_to(const Address& address, Bell bell, const LinkLimits& limits) {
    // A link's thread may still be in OpenSSL when the program exits.
    if (address.secure) OPENSSL_init_ssl(OPENSSL_INIT_NO_ATEXIT, nullptr);
    return [address, bell = std::move(bell), limits](const std::string& table) {
        const auto mailbox = std::make_shared<Mailbox>(bell);
        // Making a context uses a static of Asio's, which must not happen while the program exits.
        const auto tls = address.secure ? std::make_shared<ssl::context>(ssl::context::tls_client) : nullptr;
        std::thread(carry, Call{address, table, limits, mailbox, tls}).detach();
        return Mailbox::link_to(mailbox);
    };
}

}  // namespace parlor::net
