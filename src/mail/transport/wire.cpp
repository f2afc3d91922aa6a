#include "mail/transport/wire.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <system_error>
#include <utility>

#include <fmt/core.h>
#include <poll.h>
#include <sys/socket.h>

#include "cursus/core/wording.hpp"

namespace cursus::mail {
namespace {

constexpr std::chrono::milliseconds glance{100};
/// RFC 5321, 4.5.3.2.6.
constexpr std::chrono::seconds patience_after_dot = std::chrono::minutes(10);

CURL* new_handle() {
  static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
  CURL* handle = started == CURLE_OK ? curl_easy_init() : nullptr;
  ensure(handle != nullptr, "libcurl starts");
  return handle;
}

std::string url_for(std::string_view protocol, const Account& account) {
  return fmt::format("{}{}://{}:{}/", protocol, account.security == Security::tls ? "s" : "", account.host,
                     account.port);
}

}  // namespace

bool is_this_machine(std::string_view host) {
  return host == "localhost" || host == "127.0.0.1" || host == "[::1]";
}

std::string secret_in(const Hideout& hideout) {
  std::string secret;
  if (hideout.file.empty()) {
    const char* value = std::getenv(hideout.variable.c_str());
    // The name is not repeated, in case it is the secret itself, written in the wrong place.
    if (value == nullptr || *value == '\0') {
      throw Trouble(
          "The environment variable that the settings name for the secret is not set, or is empty.");
    }
    return value;
  }
  std::ifstream file(hideout.file);
  if (!file) {
    throw Trouble(fmt::format("Cannot read {}: {}.", hideout.file, std::generic_category().message(errno)));
  }
  std::getline(file, secret);
  if (secret.starts_with("\xEF\xBB\xBF")) secret.erase(0, 3);
  if (secret.ends_with('\r')) secret.pop_back();
  if (secret.empty()) throw Trouble(fmt::format("The first line of {} is empty.", hideout.file));
  return secret;
}

std::string one_line(std::string_view words) {
  constexpr std::size_t most = 900;
  std::string line(words.substr(0, most));
  std::ranges::replace_if(line, [](char letter) { return letter < ' ' || letter > '~'; }, ' ');
  line.erase(line.find_last_not_of(' ') + 1);
  return line;
}

Wire::Wire(const std::string& url, std::string peer, const Settings& settings, std::stop_token stop)
    : peer_(std::move(peer)),
      patience_(settings.patience),
      stop_(std::move(stop)),
      detail_(CURL_ERROR_SIZE, '\0'),
      handle_(new_handle(), curl_easy_cleanup) {
  set(CURLOPT_URL, url.c_str());
  set(CURLOPT_NOSIGNAL, 1L);
  set(CURLOPT_QUICK_EXIT, 1L);  // a name that is still being looked up does not hold up a stop
  set(CURLOPT_ERRORBUFFER, detail_.data());
  set(CURLOPT_SSLVERSION, long{CURL_SSLVERSION_TLSv1_2});
  set(CURLOPT_SERVER_RESPONSE_TIMEOUT, static_cast<long>(patience_.count()));
  // libcurl itself looks only where the system that built it keeps its certificates.
  const char* const roots =
      settings.ca_file.empty() ? std::getenv("SSL_CERT_FILE") : settings.ca_file.c_str();
  if (roots != nullptr && *roots != '\0') set(CURLOPT_CAINFO, roots);
  set(CURLOPT_NOPROGRESS, 0L);
  set(CURLOPT_XFERINFODATA, this);
  set(
      CURLOPT_XFERINFOFUNCTION, +[](void* wire, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
        return static_cast<Wire*>(wire)->should_give_up() ? 1 : 0;
      });
  // The only way to learn what a server said when it refused.
  set(CURLOPT_VERBOSE, 1L);
  set(CURLOPT_DEBUGDATA, this);
  const curl_debug_callback listen = [](CURL*, curl_infotype kind, char* bytes, std::size_t size,
                                        void* wire) {
    static_cast<Wire*>(wire)->overhear(kind, {bytes, size});
    return 0;
  };
  set(CURLOPT_DEBUGFUNCTION, listen);
}

Wire::Wire(std::string_view protocol, const Account& account, const std::string& secret,
           const Settings& settings, std::stop_token stop)
    : Wire(url_for(protocol, account),
           fmt::format("the {} server {}:{}", protocol == "smtp" ? "SMTP" : "IMAP", account.host,
                       account.port),
           settings, std::move(stop)) {
  account_ = &account;
  secret_ = secret;
  // should_give_up() knows which of the two limits applies.
  if (protocol == "smtp") set(CURLOPT_SERVER_RESPONSE_TIMEOUT, static_cast<long>(patience_after_dot.count()));
  if (is_this_machine(account.host)) set(CURLOPT_NOPROXY, "*");
  if (account.security != Security::none) set(CURLOPT_USE_SSL, long{CURLUSESSL_ALL});
  if (secret.empty()) return;
  set(CURLOPT_USERNAME, account.user.c_str());
  set(account.by_token ? CURLOPT_XOAUTH2_BEARER : CURLOPT_PASSWORD, secret.c_str());
  if (account.by_token) set(CURLOPT_LOGIN_OPTIONS, "AUTH=XOAUTH2");
}

Wire::~Wire() {
  // libcurl says goodbye, and would wait for the answer.
  curl_socket_t socket = CURL_SOCKET_BAD;
  if (curl_easy_getinfo(handle_.get(), CURLINFO_ACTIVESOCKET, &socket) == CURLE_OK &&
      socket != CURL_SOCKET_BAD) {
    ::shutdown(socket, SHUT_RD);
  }
}

void Wire::overhear(curl_infotype kind, std::string_view bytes) {
  if (kind == CURLINFO_TEXT) return;
  last_sign_ = Steady::now();
  if (kind == CURLINFO_HEADER_OUT) {
    parting_ = bytes.starts_with("QUIT") || bytes.ends_with(" LOGOUT\r\n");
    if (parting_ || bytes == "*\r\n") return;
    reply_.clear();
    if (bytes.starts_with("MAIL FROM:") || bytes.starts_with("RCPT TO:") || bytes == "DATA\r\n") {
      step_ = bytes.substr(0, 4);
    }
  } else if (kind == CURLINFO_HEADER_IN && !parting_) {
    const bool repeats_secret = !secret_.empty() && bytes.find(secret_) != std::string_view::npos;
    add_to_reply(repeats_secret ? bytes.substr(0, bytes.find(secret_)) : bytes);
  }
}

/// Each line of an SMTP reply but the last starts as "550-5.1.1 ".
void Wire::add_to_reply(std::string_view line) {
  constexpr std::size_t code_size = 3;
  std::string words = one_line(line);
  const bool goes_on = words.find_first_not_of("0123456789") == code_size && words[code_size] == '-';
  if (goes_on) words[code_size] = ' ';
  if (!std::exchange(reply_goes_on_, goes_on)) reply_.clear();
  if (!reply_.empty()) {
    const std::size_t codes = std::min(words.find(' ', code_size + 1), words.size());
    const bool repeats_status =
        words.find('.') == code_size + 2 && reply_.starts_with(words.substr(0, codes));
    words.erase(0, repeats_status ? codes : code_size);
  }
  reply_ = one_line(reply_ + words);
}

bool Wire::should_give_up() {
  // A mail that is on its way may finish, or else it would be sent again. So may a token's renewal.
  constexpr std::chrono::seconds grace{2};
  const auto now = Steady::now();
  if (stop_.stop_requested() && !stopped_at_) stopped_at_ = now;
  const bool worth_finishing = step_ == "DATA" || account_ == nullptr;
  const auto patience = awaits_verdict_ && !parting_ ? patience_after_dot : patience_;
  return (stopped_at_ && (!worth_finishing || now - *stopped_at_ >= grace)) || now - last_sign_ > patience;
}

CURLcode Wire::perform() {
  step_.clear();
  reply_.clear();
  parting_ = false;
  awaits_verdict_ = false;
  last_sign_ = Steady::now();
  return curl_easy_perform(handle_.get());
}

void Wire::open() {
  set(CURLOPT_CONNECT_ONLY, 1L);
  if (const CURLcode code = perform(); code != CURLE_OK) fail(code);
  reply_.clear();
}

std::string Wire::explanation(CURLcode code) const {
  const std::string detail = one_line(detail_.substr(0, detail_.find('\0')));
  const bool starts_in_clear = account_ != nullptr && account_->security != Security::tls;
  switch (code) {
    case CURLE_COULDNT_RESOLVE_HOST:
      return fmt::format("The name of {} was not found. Check its spelling, and this machine's DNS.", peer_);
    case CURLE_COULDNT_CONNECT:
      return fmt::format("Nothing answers at {}. It may be down, or the port may be wrong or blocked.",
                         peer_);
    case CURLE_OPERATION_TIMEDOUT:
    case CURLE_ABORTED_BY_CALLBACK:
      return fmt::format("{} said nothing for {}. It may be overloaded, or a firewall may block the port{}.",
                         capitalised(peer_), counted(static_cast<int>(patience_.count()), "second"),
                         starts_in_clear ? ", or that port may need security = \"tls\"" : "");
    case CURLE_PEER_FAILED_VERIFICATION:
      return fmt::format(
          "The certificate of {} is not trusted ({}). Use the name that is on the certificate, "
          "and if the server is your own, set ca_file.",
          peer_, detail);
    case CURLE_SSL_CACERT_BADFILE:
      return fmt::format("ca_file has no certificate that can be read ({}).", detail);
    case CURLE_SSL_CONNECT_ERROR:
      return fmt::format(
          "TLS could not be started with {} ({}).{}", peer_, detail,
          account_ != nullptr && !starts_in_clear ? " That port may need security = \"starttls\"." : "");
    case CURLE_USE_SSL_FAILED:
      return fmt::format("{} does not offer STARTTLS, so nothing was sent to it.", capitalised(peer_));
    default:
      if (account_ != nullptr && !reply_.empty())
        return fmt::format("{} answered \"{}\".", capitalised(peer_), reply_);
      return fmt::format("The connection to {} was lost.", peer_);
  }
}

void Wire::fail(CURLcode code) const {
  if (code != CURLE_LOGIN_DENIED || account_ == nullptr) throw Trouble(explanation(code));
  throw Denied(
      fmt::format("{} did not accept the {} of {}{}. {}", capitalised(peer_),
                  account_->by_token ? "OAuth2 token" : "password", account_->user,
                  reply_.empty() ? "" : fmt::format(" (\"{}\")", reply_),
                  account_->by_token
                      ? "Run cursus mail login as that user, and see that the account may use IMAP and SMTP."
                      : "Check both. Most providers want an app password, not the account's own."));
}

bool Wire::await_socket(short event, std::chrono::milliseconds span) {
  pollfd watched{.fd = CURL_SOCKET_BAD, .events = event, .revents = 0};
  if (curl_easy_getinfo(handle_.get(), CURLINFO_ACTIVESOCKET, &watched.fd) != CURLE_OK ||
      watched.fd == CURL_SOCKET_BAD) {
    fail(CURLE_RECV_ERROR);
  }
  for (const auto limit = Steady::now() + span; Steady::now() < limit && !stop_.stop_requested();) {
    if (::poll(&watched, 1, static_cast<int>(glance.count())) > 0) return true;
  }
  return false;
}

void Wire::write(std::string_view bytes) {
  while (!bytes.empty()) {
    std::size_t sent = 0;
    const CURLcode code = curl_easy_send(handle_.get(), bytes.data(), bytes.size(), &sent);
    if (code != CURLE_OK && code != CURLE_AGAIN) fail(code);
    if (code == CURLE_AGAIN && !await_socket(POLLOUT, patience_)) fail(CURLE_OPERATION_TIMEDOUT);
    bytes.remove_prefix(sent);
  }
}

bool Wire::read(std::string& onto, std::chrono::milliseconds span) {
  for (std::array<char, 16384> block{};;) {
    std::size_t size = 0;
    const CURLcode code = curl_easy_recv(handle_.get(), block.data(), block.size(), &size);
    if (code == CURLE_AGAIN) {
      if (await_socket(POLLIN, span)) continue;
      return false;
    }
    if (code != CURLE_OK || size == 0) fail(CURLE_RECV_ERROR);
    onto.append(block.data(), size);
    return true;
  }
}

void Wire::read(std::string& onto) {
  if (stop_.stop_requested() || !read(onto, patience_)) fail(CURLE_OPERATION_TIMEDOUT);
}

}  // namespace cursus::mail
