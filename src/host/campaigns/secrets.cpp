#include "host/campaigns/secrets.hpp"

#include <fmt/core.h>
#include <sodium.h>

#include "cursus/core/refusal.hpp"
#include "cursus/core/strings.hpp"

namespace cursus::host {
namespace {

Secret seeded_or_random(std::optional<std::uint64_t> seed, std::string_view purpose) {
  return seed ? hmac_sha256(sha256(fmt::format("seed/{}", *seed)), purpose) : random_secret();
}

}  // namespace

Secret random_secret() {
  ensure(sodium_init() >= 0, "the system has a source of randomness");
  Secret secret{};
  randombytes_buf(secret.data(), secret.size());
  return secret;
}

std::string random_hex(std::size_t digits) { return to_hex(random_secret()).substr(0, digits); }

std::string hash_of(std::string_view bytes) { return to_hex(sha256(bytes)); }

Secret new_hidden_secret(std::optional<std::uint64_t> seed) { return seeded_or_random(seed, "hidden"); }

Secret new_hidden_secret(std::optional<std::uint64_t> seed, std::string_view turn, int attempt) {
  return seeded_or_random(seed, fmt::format("hidden/{}/{}", turn, attempt));
}

Secret new_turn_secret(std::optional<std::uint64_t> seed, std::string_view turn, int attempt) {
  return seeded_or_random(
      seed, attempt == 1 ? fmt::format("turn/{}", turn) : fmt::format("turn/{}/{}", turn, attempt));
}

std::string reply_address(const Secret& key, std::string_view mailbox, std::string_view campaign,
                          const store::Player& player) {
  constexpr std::size_t tag_digits = 24;
  const Digest tag =
      hmac_sha256(key, fmt::format("reply/{}/{}/{}", campaign, player.seat, player.generation));
  const std::size_t at = mailbox.rfind('@');
  return lower_case(
      fmt::format("{}+{}{}", mailbox.substr(0, at), to_hex(tag).substr(0, tag_digits), mailbox.substr(at)));
}

}  // namespace cursus::host
