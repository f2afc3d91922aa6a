#include "web/proof/roll.hpp"

#include <fmt/format.h>

#include "cursus/core/keyed_dice.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/host/proof.hpp"
#include "cursus/text/tokens.hpp"

namespace cursus::web {
namespace {

constexpr std::size_t most_dice_checked = 200;

std::string roll_parameter(const Visit& visit, std::string_view name) {
  return text::valid_utf8(trimmed(visit.request.parameter(name).value_or("")));
}

/// "3 4", "3+4" or "34".
std::vector<int> dice_written(std::string_view text) {
  std::vector<int> dice;
  for (const char letter : text) {
    if (letter >= '1' && letter <= '6') dice.push_back(letter - '0');
  }
  if (dice.empty() || dice.size() > most_dice_checked ||
      text.find_first_not_of("123456 ,+[]") != std::string_view::npos)
    throw Refusal(Cause::malformed,
                  fmt::format("Write from 1 to {} dice, each from 1 to 6, like 3 4.", most_dice_checked));
  return dice;
}

Digest digest_written(const std::string& text, std::string_view what) {
  const auto digest = digest_from_hex(text);
  if (!digest)
    throw Refusal(Cause::malformed,
                  fmt::format("The {} must be 64 letters and digits, as a report shows it.", what));
  return *digest;
}

/// The first bytes of the roll, up to the one that gives its last die.
Json bytes_used(const Digest& bytes, std::size_t dice) {
  Json rows = Json::array();
  for (const unsigned char byte : bytes) {
    if (dice == 0) break;
    const bool counts = byte < 252;
    if (counts) --dice;
    rows.push_back({{"hex", fmt::format("{:02x}", byte)},
                    {"byte", byte},
                    {"die", counts ? std::to_string(byte % 6 + 1) : "skipped"}});
  }
  return rows;
}

Json working_of(const Json& asked) {
  const Secret secret = digest_written(asked.at("secret"), "secret");
  const std::string key = asked.at("key");
  if (key.empty())
    throw Refusal(Cause::malformed, "Give the roll's key, which a report shows beside its dice.");
  const std::vector<int> written = dice_written(asked.at("dice").get<std::string>());
  const std::vector<int> due = KeyedDice(secret, {}).roll({}, key, static_cast<int>(written.size()));
  const std::string commitment = asked.at("commitment");
  const bool kept =
      commitment.empty() || to_hex(digest_written(commitment, "commitment")) == commitment_to(secret);
  const Digest bytes = hmac_sha256(secret, key);
  const Json rows = bytes_used(bytes, due.size());
  return {{"good", kept && written == due},
          {"other_secret", !kept},
          {"other_dice", written != due},
          {"written", fmt::to_string(fmt::join(written, " "))},
          {"due", fmt::to_string(fmt::join(due, " "))},
          {"sha256", commitment_to(secret)},
          {"hmac", to_hex(bytes)},
          {"bytes", rows},
          {"goes_on", rows.size() == bytes.size()}};
}

net::Response show_roll(const Visit& visit, Json values, bool work_out) {
  int status = 200;
  try {
    if (work_out) values["working"] = working_of(values);
  } catch (const Refusal& refusal) {
    values["error"] = refusal.what();
    status = status_for(refusal.cause());
  }
  return show(visit, {.file = "roll.html",
                      .title = "Check a roll",
                      .values = std::move(values),
                      .styles = {"roll.css"},
                      .scripts = {"roll.js"},
                      .status = status});
}

}  // namespace

net::Response pages::any_roll(const Visit& visit) {
  Json values;
  for (const char* name : {"secret", "key", "dice", "commitment"}) values[name] = roll_parameter(visit, name);
  return show_roll(visit, std::move(values), !visit.request.query.empty());
}

net::Response pages::reported_roll(const Visit& visit) {
  if (!visit.request.parameter("turn")) return any_roll(visit);
  const std::string turn = roll_parameter(visit, "turn");
  const host::SeenRoll seen = host::find_roll(
      visit.host, visit.caller, turn,
      {.key = roll_parameter(visit, "key"), .dice = dice_written(roll_parameter(visit, "dice"))});
  const bool waits = seen.secret.empty();
  return show_roll(visit,
                   {{"secret", seen.secret},
                    {"key", seen.roll.key},
                    {"dice", fmt::to_string(fmt::join(seen.roll.dice, " "))},
                    {"commitment", seen.commitment},
                    {"event", seen.event},
                    {"report", net::percent_encoded(turn)},
                    {"waits", waits},
                    {"private", seen.roll.cup.kind != Cup::Kind::turn}},
                   !waits);
}

}  // namespace cursus::web
