#include "cursus/mail/settings.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cursus/host/mailroom.hpp"
#include "cursus/mail/inbox.hpp"
#include "mail/transport/providers.hpp"
#include "mail/transport/wire.hpp"

namespace cursus::mail {
namespace {

constexpr std::string_view transports_setting = "mail.settings";

bool is_printable_ascii(std::string_view text) {
  return !text.empty() &&
         std::ranges::all_of(text, [](char letter) { return letter >= ' ' && letter <= '~'; });
}

std::string read_host(const Input& input) {
  std::string name = input.text();
  const bool is_ipv6 = name.size() > 2 && name.starts_with('[') && name.ends_with(']') &&
                       name.find_first_not_of("0123456789abcdefABCDEF:", 1) == name.size() - 1;
  const bool is_name = !name.empty() && std::ranges::all_of(name, [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '.' || letter == '-' || letter == '_';
  });
  if (!is_ipv6 && !is_name)
    input.refuse("write just the name, like mail.club.example. The port has its own key.");
  return name;
}

std::string read_https(const Input& input) {
  std::string url = input.text();
  if (!url.starts_with("https://") || !is_printable_ascii(url)) input.refuse("it must start with https://.");
  return url;
}

/// Its message must not repeat the value.
void refuse_written_secret(const Input& table, std::string_view key) {
  if (const auto secret = table.find(key)) {
    secret->refuse(
        fmt::format("secrets stay out of the settings. Put it in a file and set {0}_file, or in the "
                    "environment and set {0}_env to the variable's name.",
                    key));
  }
}

class TableReader {
 public:
  TableReader(const Input& mail, const std::filesystem::path& folder) : mail_(mail), folder_(folder) {}

  Settings read() {
    refuse_written_secret(mail_, "password");
    mail_.only({"address", "provider", "user", "password_file", "password_env", "ca_file", "trusted_server",
                "timeout_seconds", "smtp", "imap", "oauth"});
    if (mail_.has("address") || mail_.has("smtp") || mail_.has("imap")) read_address(mail_.at("address"));
    if (const auto file = mail_.find("ca_file")) settings_.ca_file = path(file->text());
    settings_.trusted_server = mail_.text_or("trusted_server", "");
    if (const auto seconds = mail_.find("timeout_seconds")) {
      settings_.patience = std::chrono::seconds(seconds->number(1, 600));
    }
    if (const auto table = mail_.find("oauth")) read_oauth(*table);
    if (const auto table = mail_.find("smtp")) read_smtp(*table);
    if (const auto table = mail_.find("imap")) read_imap(*table);
    return settings_;
  }

 private:
  [[nodiscard]] std::string path(const std::string& name) const {
    return (folder_ / name).lexically_normal();
  }

  [[nodiscard]] Hideout hideout(const Input& table, const std::string& key) const {
    Hideout place{.variable = table.text_or(key + "_env", "")};
    if (const auto file = table.find(key + "_file")) {
      if (place.is_set()) file->refuse(fmt::format("set this or {}_env, not both.", key));
      place.file = path(file->text());
    }
    return place;
  }

  void read_address(const Input& address) {
    settings_.address = address.text();
    try {
      host::check_address(*settings_.address);
    } catch (const Refusal& refusal) {
      address.refuse(refusal.what());
    }
  }

  void read_oauth(const Input& table) {
    refuse_written_secret(table, "client_secret");
    table.only({"client_id", "client_secret_file", "client_secret_env", "tenant", "token_file", "scope",
                "token_url", "device_url", "authorize_url"});
    OAuth& oauth = settings_.oauth.emplace();
    oauth.client_id = table.at("client_id").text();
    oauth.client_secret = hideout(table, "client_secret");
    oauth.scope = table.at("scope").text();
    oauth.token_url = read_https(table.at("token_url"));
    if (const auto url = table.find("device_url")) {
      oauth.device_url = read_https(*url);
    } else {
      oauth.authorize_url = read_https(table.at("authorize_url"));
    }
    oauth.token_file = path(table.text_or("token_file", "cursus-tokens.json"));
  }

  /// A port that is known to start in clear means STARTTLS, and the other way round.
  [[nodiscard]] Account account(const Input& table, int tls_port, int starttls_port, int plain_port) const {
    Account server{.host = read_host(table.at("host")), .port = table.number_or("port", 0, 1, 65535)};
    if (const auto security = table.find("security")) {
      server.security = static_cast<Security>(security->one_of({"tls", "starttls", "none"}));
    } else if (server.port == starttls_port || server.port == plain_port) {
      server.security = Security::starttls;
    }
    if (server.port == 0) {
      server.port = server.security == Security::tls        ? tls_port
                    : server.security == Security::starttls ? starttls_port
                                                            : plain_port;
    }
    server.user = table.text_or("user", mail_.text_or("user", *settings_.address));
    server.password = hideout(table, "password");
    if (server.password.is_set()) return server;
    server.by_token = settings_.oauth.has_value();
    if (!server.by_token) server.password = hideout(mail_, "password");
    return server;
  }

  void read_smtp(const Input& table) {
    refuse_written_secret(table, "password");
    table.only({"host", "port", "security", "user", "password_file", "password_env"});
    Account& server = settings_.smtp.emplace(account(table, 465, 587, 25));
    if (server.security != Security::none) return;
    if (hideout(table, "password").is_set())
      table.at("security").refuse("a password is never sent in clear.");
    server.password = {};
    server.by_token = false;
  }

  void read_imap(const Input& table) {
    refuse_written_secret(table, "password");
    table.only(
        {"host", "port", "security", "user", "password_file", "password_env", "folder", "poll_seconds"});
    const Account& server = settings_.imap.emplace(account(table, 993, 143, 143));
    if (server.security == Security::none && !is_this_machine(server.host)) {
      table.at("security").refuse("a password is never sent in clear to another machine.");
    }
    if (!server.by_token && !server.password.is_set()) {
      mail_.refuse("the mailbox needs password_file, password_env or a [mail.oauth] table.");
    }
    settings_.folder = table.text_or("folder", settings_.folder);
    if (!is_printable_ascii(settings_.folder)) table.at("folder").refuse("choose a name with no accents.");
    if (const auto seconds = table.find("poll_seconds")) {
      settings_.poll = std::chrono::seconds(seconds->number(1, 600));
    }
  }

  const Input& mail_;
  const std::filesystem::path& folder_;
  Settings settings_;
};

}  // namespace

Settings read_settings(const Input& table, const std::string& source, const std::filesystem::path& folder) {
  const Json filled{{"mail", with_provider(table)}};
  Settings settings = TableReader(Input(filled, source).at("mail"), folder).read();
  settings.as_written = Json{{"mail", table.json()}, {"folder", folder.string()}}.dump();
  return settings;
}

void keep_settings(host::Host& host, const Settings& settings) {
  if (settings.address) host.use_mailbox(*settings.address);
  host::Mailroom(host).set_up(
      {{transports_setting, settings.as_written}, {trusted_server_setting, settings.trusted_server}},
      settings.imap.has_value(), settings.smtp.has_value());
}

Settings kept_settings(store::Store& store) {
  const Json kept = store.read([&](const store::Reader& reader) {
    return Json::parse(reader.setting(transports_setting).value_or("null"));
  });
  if (kept.is_null()) return {};
  const std::string source = "The settings in the database";
  const Input input(kept, source);
  return read_settings(input.at("mail"), source, input.at("folder").text());
}

}  // namespace cursus::mail
