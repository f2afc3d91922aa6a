#include "cursus/host/restoring.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/store/lineage.hpp"
#include "cursus/store/outbox.hpp"
#include "cursus/store/people.hpp"
#include "host/calendar/turns.hpp"
#include "host/outbox/notices.hpp"
#include "host/powers/going_back.hpp"

namespace cursus::host {
namespace {

constexpr std::string_view restored_at_setting = "restore.at";
/// The last row of `turns` in the backup. Later rows are numbered as lost turns were.
constexpr std::string_view last_turn_setting = "restore.last_turn";
/// The outbox keeps a sent notice this long. So until then, a mail that it does not know is a lost one.
constexpr std::chrono::days lost_mail_known_for{14};

constexpr const char* restore_reason = "the server's admin put a backup in the database's place";
constexpr const char* what_was_lost =
    "The campaign was restored from a backup, and whatever happened after that was made is lost.";

void restart_turn(PowerUse& power) {
  Campaign& campaign = power.campaign;
  const Campaign left = campaign;
  // A seed would give the later turns the very secrets that they had before.
  const std::optional<std::uint64_t> seed = left.head.campaign.seed;
  campaign.head.campaign.seed.reset();
  store::drop_seed(power.writer, power.id());
  open_with_new_secrets(power, left.head.turn.name, Renewal::restore);
  hold_time_limits(power.writer, campaign, power.now);
  const std::string due = reopen_turn(power.writer, campaign, left, left.head.turn.id, power.now);
  Change change = power.proclaim(
      "restored",
      fmt::format(
          "{} The turn being played is {}. All dice are new{}. Check your orders, and send again what "
          "is missing. Mail that you sent meanwhile counts only if you confirm it.{}",
          what_was_lost, campaign.game->turn_title(left.head.turn.name),
          seed ? ", and no longer follow from a seed" : "", due));
  mark_as_renewal(power, change, Renewal::restore, left.head.hash);
  if (seed) change.input["seed"] = std::to_string(*seed);
  power.enter(change);
}

void announce_restore(PowerUse& power) {
  if (store::is_archived(power.writer, power.id())) return;
  if (power.campaign.game->over()) {
    power.note("restored", what_was_lost);
  } else {
    restart_turn(power);
  }
  // A coordinator is not mailed the log, which is mostly of their own doing.
  post_note(power.writer, power.campaign, Seat(coordinator_seat),
            {.subject = "The campaign was restored from a backup",
             .paragraphs = {power.done.logged,
                            "Your own changes since then are lost too. If you had ended a player's link, it "
                            "works again, so end it again."},
             .with_link = true},
            power.now);
}

}  // namespace

void resume_after_restore(Host& host, const std::vector<std::string>& campaigns) {
  host.store().write([&](store::Writer& writer) {
    store::TurnId last{};
    for (const std::string& campaign : campaigns)
      last = std::max(last, store::turn_names(writer, campaign).back().id);
    writer.set(last_turn_setting, std::to_string(static_cast<std::int64_t>(last)));
    writer.set(restored_at_setting, std::to_string(host.now().time_since_epoch().count()));
  });
  // Not by use_power(), as no limit on the coordinator's powers may stop a restore.
  for (const std::string& campaign : campaigns) {
    host.store().write([&](store::Writer& writer) {
      PowerUse power{.writer = writer,
                     .cache = host.cache(),
                     .campaign = open_campaign(writer, host.cache(), campaign),
                     .now = host.now(),
                     .reason = restore_reason};
      announce_restore(power);
    });
  }
}

bool is_from_lost_time(const store::Reader& reader, const Incoming& mail, Time now) {
  const auto seconds = reader.setting(restored_at_setting);
  if (!seconds) return false;
  const Time restored_at{std::chrono::seconds(std::stoll(*seconds))};
  if (mail.arrived && *mail.arrived < restored_at) return true;
  return mail.answers && now < restored_at + lost_mail_known_for &&
         mail.answers->turn > store::TurnId{std::stoll(reader.setting(last_turn_setting).value())} &&
         !store::notice_with_key(reader, mail.answers->notice);
}

std::string why_held_after_restore(std::string_view turn) {
  return fmt::format(
      "The campaign was restored from a backup, and this mail of yours belongs to the time that was lost. "
      "The "
      "turn being played is {}. Confirm the mail only if you still mean it, and mean it for that turn or one "
      "that it names.",
      turn);
}

}  // namespace cursus::host
