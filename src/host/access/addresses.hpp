#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cursus/core/digest.hpp"
#include "cursus/store/transaction.hpp"

// Where the server is reached, and the addresses and links of it that have to repeat.
namespace cursus::host {

/// The key under which those below are made. The first campaign brings it.
std::optional<Secret> address_key(const store::Reader& reader);
void make_address_key_if_missing(store::Writer& writer);
/// Hex digits that nobody can guess, and that are the same whenever `purpose` is.
std::string derived_code(const store::Reader& reader, std::string_view purpose, std::size_t digits);

/// "CAMPAIGN.SEAT.CODE". The desk shows it again and again, so it is derived and not stored.
std::string invitation_to(const store::Reader& reader, std::string_view campaign,
                          const store::Player& player);
/// It lets anyone watch, and ends when the coordinator is replaced.
std::string spectators_invitation(const store::Reader& reader, std::string_view campaign);
/// "orders+TAG@localhost".
std::string private_address_of(const store::Reader& reader, std::string_view campaign,
                               const store::Player& player);

std::string mailbox_of(const store::Reader& reader);
void set_mailbox(store::Writer& writer, std::string_view address);
/// It ends in a slash.
std::string site_url_of(const store::Reader& reader);
void set_site_url(store::Writer& writer, std::string_view url);

}  // namespace cursus::host
