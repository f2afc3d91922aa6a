#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>

#include "cursus/core/json.hpp"
#include "cursus/host/host.hpp"

namespace cursus::mail {

/// Where a secret is kept. It is read each time that it is needed, so a file can be changed under a server.
struct Hideout {
  std::string file;
  std::string variable;  ///< of the environment

  [[nodiscard]] bool is_set() const { return !file.empty() || !variable.empty(); }
};

enum class Security { tls, starttls, none };

/// An SMTP or an IMAP server.
struct Account {
  std::string host;
  int port = 0;
  Security security = Security::tls;
  std::string user;
  Hideout password;
  bool by_token = false;  ///< signs in with OAuth2
};

struct OAuth {
  std::string client_id;
  Hideout client_secret;
  std::string scope;
  std::string token_url;
  std::string device_url;     ///< for the device flow
  std::string authorize_url;  ///< or else, for a code that is pasted back
  std::string token_file;
};

/// The [mail] table of a settings file. It holds no secret. docs/host/mail-setup.md lists the keys.
struct Settings {
  std::optional<std::string> address;
  std::optional<Account> smtp;
  std::optional<Account> imap;
  std::optional<OAuth> oauth;
  std::string ca_file;
  std::string folder = "INBOX";
  std::chrono::seconds poll{15};
  std::chrono::seconds patience{60};  ///< with a server that says nothing
  std::string trusted_server;
  std::string as_written = "null";  ///< JSON, for the database
};

/// Relative paths start from `folder`. Throws a Refusal that names the key and the cause.
Settings read_settings(const Input& table, const std::string& source, const std::filesystem::path& folder);

/// Puts them in the database, in place of any earlier ones.
void keep_settings(host::Host& host, const Settings& settings);
Settings kept_settings(store::Store& store);

}  // namespace cursus::mail
