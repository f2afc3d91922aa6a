#include "mail/transport/tokens.hpp"

#include <cerrno>
#include <charconv>
#include <fstream>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <sodium.h>
#include <sys/file.h>
#include <unistd.h>

#include "cursus/core/digest.hpp"
#include "cursus/host/pause.hpp"
#include "cursus/mail/check.hpp"

namespace cursus::mail {
namespace {

class Descriptor {
 public:
  Descriptor(std::string path, int flags)
      : path_(std::move(path)), number_(::open(path_.c_str(), flags | O_CLOEXEC, 0600)) {
    require(number_ >= 0);
  }
  ~Descriptor() { ::close(number_); }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  [[nodiscard]] int number() const { return number_; }
  void require(bool done) const {
    if (!done)
      throw Trouble(fmt::format("Cannot write {}: {}.", path_, std::generic_category().message(errno)));
  }

 private:
  std::string path_;
  int number_;
};

/// Held by one thread of one process at a time, since a refresh token may be good for only one use.
class TokenFile {
 public:
  TokenFile(const OAuth& oauth, const std::stop_token& stop)
      : path_(oauth.token_file), lock_(path_ + ".lock", O_RDWR | O_CREAT) {
    while (::flock(lock_.number(), LOCK_EX | LOCK_NB) != 0) {
      lock_.require(errno == EWOULDBLOCK && host::pause_for(std::chrono::milliseconds(50), stop));
    }
  }

  [[nodiscard]] Json read() const {
    std::ifstream file(path_);
    if (!file && errno != ENOENT) {
      throw Trouble(fmt::format("Cannot read {}: {}.", path_, std::generic_category().message(errno)));
    }
    Json tokens = Json::parse(file, nullptr, false);
    if (issued(tokens, "refresh_token").empty()) {
      throw Trouble(fmt::format("There is no OAuth2 token in {}. Run cursus mail login.", path_));
    }
    return tokens;
  }

  /// An answer with no refresh token leaves `refresh_token` good.
  void save(const Json& answer, const std::string& refresh_token) const {
    const std::string rotated = issued(answer, "refresh_token");
    const auto expiry = std::chrono::system_clock::now() + issued_seconds(answer, "expires_in", 3600);
    const std::string text = Json{{"refresh_token", rotated.empty() ? refresh_token : rotated},
                                  {"access_token", issued(answer, "access_token")},
                                  {"expires_at", std::chrono::system_clock::to_time_t(expiry)}}
                                 .dump(2);
    write_private_file(path_, text);
  }

 private:
  std::string path_;
  Descriptor lock_;
};

bool is_fresh(const Json& tokens) {
  const auto expiry = tokens.find("expires_at");
  const auto soon = std::chrono::system_clock::now() + std::chrono::minutes(1);
  return expiry != tokens.end() && expiry->is_number() &&
         expiry->get<std::time_t>() > std::chrono::system_clock::to_time_t(soon);
}

std::string access_token(const Settings& settings, const std::string& denied, const std::stop_token& stop) {
  const TokenFile file(*settings.oauth, stop);
  const Json tokens = file.read();
  std::string token = issued(tokens, "access_token");
  if (!token.empty() && token != denied && is_fresh(tokens)) return token;

  const std::string refresh_token = issued(tokens, "refresh_token");
  const Json answer = ask_issuer(settings, settings.oauth->token_url,
                                 {{"grant_type", "refresh_token"}, {"refresh_token", refresh_token}}, stop);
  token = issued(answer, "access_token");
  if (token.empty()) {
    throw Denied(
        fmt::format("The OAuth2 token could not be renewed ({}).{}", issuers_error(answer),
                    issued(answer, "error") == "invalid_grant" ? " Run cursus mail login again." : ""));
  }
  file.save(answer, refresh_token);
  return token;
}

}  // namespace

std::string nonce(std::size_t digits) {
  ensure(sodium_init() >= 0, "libsodium starts");
  Digest bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  return to_hex(bytes).substr(0, digits);
}

std::string form_encoded(const Form& form) {
  std::string text;
  for (const auto& [key, value] : form) {
    const std::unique_ptr<char, void (*)(void*)> escaped(
        curl_easy_escape(nullptr, value.c_str(), static_cast<int>(value.size())), curl_free);
    ensure(escaped != nullptr, "a form's value can be escaped");
    text += fmt::format("{}{}={}", text.empty() ? "" : "&", key, escaped.get());
  }
  return text;
}

Json ask_issuer(const Settings& settings, const std::string& url, Form form, const std::stop_token& stop) {
  form["client_id"] = settings.oauth->client_id;
  if (settings.oauth->client_secret.is_set())
    form["client_secret"] = secret_in(settings.oauth->client_secret);
  std::string body;
  Wire wire(url, "the OAuth2 server " + url, settings, stop);
  wire.set(CURLOPT_COPYPOSTFIELDS, form_encoded(form).c_str());
  wire.set(CURLOPT_WRITEDATA, &body);
  const curl_write_callback gather = [](char* bytes, std::size_t, std::size_t size, void* onto) {
    constexpr std::size_t most = 1 << 20;
    return static_cast<std::string*>(onto)->append(bytes, size).size() > most ? 0 : size;
  };
  wire.set(CURLOPT_WRITEFUNCTION, gather);
  if (const CURLcode code = wire.perform(); code != CURLE_OK) wire.fail(code);
  Json answer = Json::parse(body, nullptr, false);
  if (!answer.is_object()) throw Trouble(fmt::format("The OAuth2 server {} did not answer in JSON.", url));
  return answer;
}

std::string issued(const Json& answer, const char* key) {
  const auto value = answer.find(key);
  return value != answer.end() && value->is_string() ? value->get<std::string>() : "";
}

std::chrono::seconds issued_seconds(const Json& answer, const char* key, int fallback) {
  const auto value = answer.find(key);
  const std::string digits =
      value != answer.end() && value->is_number() ? value->dump() : issued(answer, key);
  int seconds = fallback;
  std::from_chars(digits.data(), digits.data() + digits.size(), seconds);
  return std::chrono::seconds(seconds);
}

std::string issuers_error(const Json& answer) {
  const std::string error = issued(answer, "error");
  const std::string description = issued(answer, "error_description");
  if (error.empty()) return "no reason was given";
  return one_line(description.empty() ? error : fmt::format("{}: {}", error, description));
}

void write_private_file(const std::string& path, std::string_view text) {
  const std::string draft = path + ".new";
  const Descriptor file(draft, O_WRONLY | O_CREAT | O_TRUNC);
  file.require(::write(file.number(), text.data(), text.size()) == static_cast<ssize_t>(text.size()) &&
               ::fsync(file.number()) == 0 && ::rename(draft.c_str(), path.c_str()) == 0);
  const Descriptor folder(std::filesystem::path(path).parent_path(), O_RDONLY);
  folder.require(::fsync(folder.number()) == 0);
}

void save_grant(const OAuth& oauth, const Json& answer) { TokenFile(oauth, {}).save(answer, ""); }

void with_secret(const Settings& settings, const Account& account, const std::stop_token& stop,
                 const std::function<void(const std::string&)>& attempt) {
  if (!account.by_token) {
    attempt(account.password.is_set() ? secret_in(account.password) : "");
    return;
  }
  const std::string token = access_token(settings, "", stop);
  try {
    attempt(token);
  } catch (const Denied&) {
    attempt(access_token(settings, token, stop));
  }
}

}  // namespace cursus::mail
