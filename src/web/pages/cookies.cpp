#include "web/pages/cookies.hpp"

#include <fmt/core.h>

#include "cursus/core/digest.hpp"

namespace cursus::web {
namespace {

constexpr std::string_view key_cookie = "cursus";
/// Apart from the key, which changes at each signing in, so that the forms in other tabs keep working.
constexpr std::string_view form_cookie = "cursus-form";
constexpr std::string_view notice_cookie = "cursus-notice";
constexpr std::chrono::days longest_life{400};  // browsers keep no cookie for longer
constexpr std::size_t nonce_digits = 24;

void set_cookie(const Visit& visit, net::Response& response, std::string_view name, std::string_view value,
                std::chrono::seconds life) {
  // Lax and not Strict, so that a link in a mail opens a page that one is signed in to.
  response.headers.emplace_back(
      "Set-Cookie", fmt::format("{}={}; Path={}; Max-Age={}; HttpOnly; SameSite=Lax{}", name, value,
                                visit.options.root(), value.empty() ? 0 : life.count(),
                                origin_of(visit).starts_with("https:") ? "; Secure" : ""));
}

std::string stamp_with(std::string_view secret, std::string_view nonce) {
  return std::string(nonce) + to_hex(hmac_sha256(sha256(secret), nonce));
}

bool comes_from_elsewhere(const Visit& visit) {
  if (const auto site = visit.request.header("sec-fetch-site"))
    return site != "same-origin" && site != "none";
  const auto origin = visit.request.header("origin");
  return origin && origin != origin_of(visit);
}

}  // namespace

std::string origin_of(const Visit& visit) {
  if (!visit.options.public_url.empty()) return visit.options.origin();
  return fmt::format("{}://{}", visit.request.header("x-forwarded-proto") == "https" ? "https" : "http",
                     visit.request.header("host").value_or("localhost"));
}

std::string_view browser_key(const net::Request& request) { return request.cookie(key_cookie).value_or(""); }

void hand_over_key(const Visit& visit, net::Response& response, std::string_view key) {
  set_cookie(visit, response, key_cookie, key, longest_life);
}

void renew_key(const Visit& visit, net::Response& response) {
  // What a page fetches by itself may cross a signing in from another tab, and would put the old key back.
  const bool is_opened = visit.request.method == "GET" && response.content_type.starts_with("text/html") &&
                         visit.request.header("sec-fetch-mode").value_or("navigate") == "navigate";
  if (is_opened && (visit.keyring.admin || !visit.keyring.seats.empty()))
    hand_over_key(visit, response, browser_key(visit.request));
}

void leave_notice(const Visit& visit, net::Response& response, std::string_view notice) {
  // A browser drops a cookie of over 4,096 bytes, and encoding can triple the text.
  constexpr std::size_t most_bytes = 1200;
  std::string text(notice);
  if (text.size() > most_bytes)
    text = text.substr(0, std::min(text.rfind(' ', most_bytes), most_bytes)) + " …";
  set_cookie(visit, response, notice_cookie, net::percent_encoded(text), std::chrono::minutes(1));
}

std::string take_notice(const Visit& visit, net::Response& response) {
  const auto encoded = visit.request.cookie(notice_cookie);
  if (!encoded) return "";
  set_cookie(visit, response, notice_cookie, "", {});
  const auto decoded = net::read_form(*encoded);
  return decoded && !decoded->empty() ? decoded->front().first : "";
}

std::string stamp_for_forms(const Visit& visit, net::Response& response) {
  std::string secret(visit.request.cookie(form_cookie).value_or(""));
  if (secret.empty()) {
    secret = host::new_key();
    set_cookie(visit, response, form_cookie, secret, longest_life);
  }
  return stamp_with(secret, host::new_key().substr(0, nonce_digits));
}

void require_own_form(const Visit& visit) {
  const std::string_view secret = visit.request.cookie(form_cookie).value_or("");
  const std::string stamp = visit.field("csrf");
  const bool stamped =
      !secret.empty() && sha256(stamp) == sha256(stamp_with(secret, stamp.substr(0, nonce_digits)));
  if (stamped && !comes_from_elsewhere(visit)) return;
  throw Refusal(Cause::forbidden,
                "This form did not come from a page of this site in this browser, so nothing was changed. "
                "Allow cookies for this site, open the page again, and send it from there.");
}

}  // namespace cursus::web
