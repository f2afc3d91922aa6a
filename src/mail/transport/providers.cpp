#include "mail/transport/providers.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace cursus::mail {
namespace {

enum class Issuer { none, google, microsoft };

struct Provider {
  std::string_view name;
  std::string_view imap;
  std::string_view smtp;
  int smtp_port;
  std::string_view trusted_server;
  Issuer issuer;
  std::string_view tenant;
};

constexpr std::array providers{
    Provider{"gmail", "imap.gmail.com", "smtp.gmail.com", 465, "mx.google.com", Issuer::google},
    Provider{"microsoft", "outlook.office365.com", "smtp.office365.com", 587, "", Issuer::microsoft,
             "organizations"},
    Provider{"outlook", "outlook.office365.com", "smtp-mail.outlook.com", 587, "", Issuer::microsoft,
             "consumers"},
    Provider{"fastmail", "imap.fastmail.com", "smtp.fastmail.com", 465, "", Issuer::none},
};

Json google_endpoints() {
  return {{"scope", "https://mail.google.com/"},
          {"authorize_url", "https://accounts.google.com/o/oauth2/v2/auth"},
          {"token_url", "https://oauth2.googleapis.com/token"}};
}

Json microsoft_endpoints(const std::string& tenant) {
  const std::string stem = fmt::format("https://login.microsoftonline.com/{}/oauth2/v2.0/", tenant);
  return {{"scope",
           "https://outlook.office.com/IMAP.AccessAsUser.All https://outlook.office.com/SMTP.Send "
           "offline_access"},
          {"authorize_url", stem + "authorize"},
          {"token_url", stem + "token"}};
}

}  // namespace

Json with_provider(const Input& table) {
  const auto named = table.find("provider");
  if (!named) return table.json();
  std::vector<std::string_view> names(providers.size());
  std::ranges::transform(providers, names.begin(), &Provider::name);
  const Provider& provider = providers.at(named->one_of(names));

  Json filled{{"imap", {{"host", provider.imap}}},
              {"smtp", {{"host", provider.smtp}, {"port", provider.smtp_port}}},
              {"trusted_server", provider.trusted_server}};
  const auto oauth = table.find("oauth");
  if (provider.issuer == Issuer::microsoft) {
    if (!oauth) named->refuse("Microsoft takes no passwords. Add a [mail.oauth] table with a client_id.");
    filled["oauth"] = microsoft_endpoints(oauth->text_or("tenant", provider.tenant));
  } else if (oauth && provider.issuer == Issuer::google) {
    filled["oauth"] = google_endpoints();
  }
  if (const auto smtp = table.find("smtp"); smtp && smtp->has("security")) filled["smtp"].erase("port");
  filled.merge_patch(table.json());
  return filled;
}

}  // namespace cursus::mail
