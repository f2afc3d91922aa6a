#include "host/access/addresses.hpp"

#include <fmt/core.h>

#include "cursus/core/seat.hpp"
#include "host/campaigns/secrets.hpp"

namespace cursus::host {

namespace {

constexpr std::string_view address_key_setting = "address_key";
constexpr std::string_view mailbox_setting = "mail.address";
constexpr std::string_view site_url_setting = "site_url";

}  // namespace

std::optional<Secret> address_key(const store::Reader& reader) {
  return digest_from_hex(reader.setting(address_key_setting).value_or(""));
}

void make_address_key_if_missing(store::Writer& writer) {
  if (!writer.setting(address_key_setting)) writer.set(address_key_setting, to_hex(random_secret()));
}

std::string derived_code(const store::Reader& reader, std::string_view purpose, std::size_t digits) {
  return to_hex(hmac_sha256(address_key(reader).value(), purpose)).substr(0, digits);
}

std::string invitation_to(const store::Reader& reader, std::string_view campaign,
                          const store::Player& player) {
  std::string purpose = fmt::format("invitation/{}/{}/{}", campaign, player.seat, player.generation);
  if (player.partner > 0) purpose += fmt::format("/{}", player.partner);
  return fmt::format("{}.{}.{}", campaign, player.seat, derived_code(reader, purpose, 32));
}

std::string spectators_invitation(const store::Reader& reader, std::string_view campaign) {
  for (const store::Player& player : reader.players(campaign)) {
    if (player.seat == coordinator_seat)
      return invitation_to(reader, campaign, {.seat = Seat(spectator_seat), .generation = player.generation});
  }
  return "";
}

std::string private_address_of(const store::Reader& reader, std::string_view campaign,
                               const store::Player& player) {
  return reply_address(address_key(reader).value(), mailbox_of(reader), campaign, player);
}

std::string mailbox_of(const store::Reader& reader) {
  return reader.setting(mailbox_setting).value_or("orders@localhost");
}

void set_mailbox(store::Writer& writer, std::string_view address) { writer.set(mailbox_setting, address); }

std::string site_url_of(const store::Reader& reader) {
  return reader.setting(site_url_setting).value_or("http://127.0.0.1:8080/");
}

void set_site_url(store::Writer& writer, std::string_view url) { writer.set(site_url_setting, url); }

}  // namespace cursus::host
