#include <algorithm>
#include <array>
#include <istream>
#include <ostream>

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <sodium.h>

#include "cursus/core/digest.hpp"
#include "cursus/host/pause.hpp"
#include "cursus/mail/check.hpp"
#include "mail/transport/tokens.hpp"

namespace cursus::mail {
namespace {

std::string signing_user(const Settings& settings) {
  if (settings.imap) return settings.imap->user;
  return settings.smtp ? settings.smtp->user : "the mailbox's owner";
}

/// RFC 8628.
Json grant_by_device(const Settings& settings, std::ostream& out) {
  const OAuth& oauth = *settings.oauth;
  Json offer = ask_issuer(settings, oauth.device_url, {{"scope", oauth.scope}});
  const std::string code = issued(offer, "device_code");
  if (code.empty()) return offer;
  out << fmt::format("On any device, open\n  {}\nenter the code\n  {}\nand sign in as {}. Waiting...\n",
                     one_line(issued(offer, "verification_uri")), one_line(issued(offer, "user_code")),
                     signing_user(settings))
      << std::flush;
  std::chrono::seconds interval = std::max(issued_seconds(offer, "interval", 5), std::chrono::seconds(1));
  for (const auto limit = Steady::now() + issued_seconds(offer, "expires_in", 900); Steady::now() < limit;) {
    host::pause_for(interval, {});
    Json answer =
        ask_issuer(settings, oauth.token_url,
                   {{"grant_type", "urn:ietf:params:oauth:grant-type:device_code"}, {"device_code", code}});
    const std::string error = issued(answer, "error");
    if (error == "slow_down") {
      interval += std::chrono::seconds(5);
    } else if (error != "authorization_pending") {
      return answer;
    }
  }
  throw Trouble("The code ran out before it was entered. Run cursus mail login again.");
}

std::string query_value(const std::string& address, std::string_view key) {
  std::size_t at = address.find(fmt::format("?{}=", key));
  if (at == std::string::npos) at = address.find(fmt::format("&{}=", key));
  if (at == std::string::npos) return "";
  at += key.size() + 2;
  const std::string value = address.substr(at, address.find_first_of("&# \r", at) - at);
  const std::unique_ptr<char, void (*)(void*)> plain(curl_easy_unescape(nullptr, value.c_str(), 0, nullptr),
                                                     curl_free);
  return plain ? plain.get() : "";
}

/// RFC 7636.
std::string challenge_for(const std::string& verifier) {
  const Digest digest = sha256(verifier);
  std::array<char, 64> text{};
  return sodium_bin2base64(text.data(), text.size(), digest.data(), digest.size(),
                           sodium_base64_VARIANT_URLSAFE_NO_PADDING);
}

Json grant_by_code(const Settings& settings, std::istream& in, std::ostream& out) {
  const OAuth& oauth = *settings.oauth;
  // Microsoft's portal registers plain HTTP only for "localhost". Asked for consent, it asks a user who may
  // have no right to give it, though an administrator already has.
  const bool is_microsoft = oauth.token_url.starts_with("https://login.microsoftonline.");
  // Nothing listens there. The browser may be on another machine than Cursus, so the address is pasted back.
  const char* redirect_uri = is_microsoft ? "http://localhost:8913/" : "http://127.0.0.1:8913/";
  const std::string verifier = nonce(64);
  const std::string state = nonce(16);
  const std::string query = form_encoded({{"client_id", oauth.client_id},
                                          {"response_type", "code"},
                                          {"redirect_uri", redirect_uri},
                                          {"scope", oauth.scope},
                                          {"state", state},
                                          {"code_challenge", challenge_for(verifier)},
                                          {"code_challenge_method", "S256"},
                                          {"access_type", "offline"},
                                          {"prompt", is_microsoft ? "select_account" : "consent"}});
  out << fmt::format(
             "In any browser, open this address and sign in as {}:\n  {}{}{}\n"
             "The browser ends on a page that cannot be loaded, at {}. That is as it should be.\n"
             "Copy that page's whole address, and paste it here:\n",
             signing_user(settings), oauth.authorize_url,
             oauth.authorize_url.find('?') == std::string::npos ? '?' : '&', query, redirect_uri)
      << std::flush;
  std::string pasted;
  std::getline(in, pasted);
  if (const std::string error = query_value(pasted, "error"); !error.empty()) {
    std::string description = query_value(pasted, "error_description");
    std::ranges::replace(description, '+', ' ');
    return {{"error", error}, {"error_description", description}};
  }
  const std::string code = query_value(pasted, "code");
  if (code.empty() || query_value(pasted, "state") != state) {
    throw Trouble("That is not the address that this sign-in ended on. Run cursus mail login again.");
  }
  return ask_issuer(settings, oauth.token_url,
                    {{"grant_type", "authorization_code"},
                     {"code", code},
                     {"code_verifier", verifier},
                     {"redirect_uri", redirect_uri}});
}

}  // namespace

void log_in(const Settings& settings, std::istream& in, std::ostream& out) {
  if (!settings.oauth) {
    throw Refusal(Cause::impossible, "The settings have no [mail.oauth] table. A password needs no login.");
  }
  const Json grant =
      settings.oauth->device_url.empty() ? grant_by_code(settings, in, out) : grant_by_device(settings, out);
  if (issued(grant, "access_token").empty()) {
    throw Trouble(fmt::format("Access was not granted ({}).", issuers_error(grant)));
  }
  if (issued(grant, "refresh_token").empty()) {
    throw Trouble("Access was granted for a short while only. The scope may need offline_access.");
  }
  save_grant(*settings.oauth, grant);
  out << fmt::format("Signed in. The tokens are in {}, and Cursus renews them. Now try cursus mail check.\n",
                     settings.oauth->token_file);
}

}  // namespace cursus::mail
