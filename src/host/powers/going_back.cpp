#include "host/powers/going_back.hpp"

#include "cursus/store/lineage.hpp"
#include "cursus/store/people.hpp"
#include "host/campaigns/secrets.hpp"
#include "host/proof/one_offs.hpp"

namespace cursus::host {
namespace {

void open_next_attempt(store::Writer& writer, store::Head& head, const store::Turn& old) {
  open_turn(writer, head, old.name);
  store::copy_sheets(writer, old.id, head.turn.id);
  hold_orders(writer, old.id, head.turn.id);
}

}  // namespace

void go_back(PowerUse& power, store::EntryId to) {
  if (store::is_archived(power.writer, power.id()))
    throw Refusal(Cause::conflict, "The campaign is archived. Take it out of the archive first.");
  const store::PastEntry entry = store::past_entry(power.writer, to);
  store::return_to(power.writer, power.id(), to);
  store::Head& head = power.campaign.head;
  head.entry = to;
  head.hash = entry.hash;
  head.state_hash = entry.state_hash;
  power.campaign.game = power.cache.game(power.writer, head);
}

void open_with_new_secrets(PowerUse& power, const std::string& turn, Renewal renewal) {
  store::Writer& writer = power.writer;
  store::Head& head = power.campaign.head;
  const std::vector<store::Turn> waiting =
      renewal == Renewal::rewind ? std::vector<store::Turn>{} : store::unresolved_turns(writer, head);
  const store::Turn old = store::latest_attempt(writer, power.id(), turn).value();
  head.turn.hidden_secret = new_hidden_secret(head.campaign.seed, turn, old.attempt + 1);
  open_next_attempt(writer, head, old);
  for (const store::Turn& later : waiting) {
    store::Head ahead = head;
    if (later.name != turn) open_next_attempt(writer, ahead, later);
  }
  store::resume_turn(writer, power.id(), head.turn.id);
}

void mark_as_renewal(const PowerUse& power, Change& change, Renewal renewal, const std::string& abandoned) {
  change.kind = entry_kind::rewind;
  change.input.update({{"abandons", abandoned}, {"attempt", power.campaign.head.turn.attempt}});
  if (renewal != Renewal::rewind) change.input["by"] = renewal == Renewal::undo ? "undo" : "restore";
  commit_afresh(power, change.events.front());
}

void commit_afresh(const PowerUse& power, Event& announcement) {
  const KeyedDice dice = power.campaign.dice();
  for (const store::EntryId id : store::line_to(power.writer, power.campaign.head.entry.value())) {
    const Json body = Json::parse(store::past_entry(power.writer, id).body);
    for (const Event& event : events_in(body, spectator_seat)) {
      for (const proof::OneOffCommitment& old : proof::one_off_commitments(event)) {
        proof::add_commitment(announcement,
                              {old.name, dice.commitment({.kind = Cup::Kind::one_off, .name = old.name})});
      }
    }
  }
}

std::string shown_by_export(const store::Reader& reader, std::string_view campaign) {
  if (!store::is_export_fetched(reader, campaign)) return "";
  return "The export of the whole campaign was downloaded after it ended, so all hands and treasuries have "
         "been shown.";
}

std::string own_up_to_export(PowerUse& power) {
  const std::string shown = shown_by_export(power.writer, power.id());
  store::set_export_fetched(power.writer, power.id(), false);
  return shown.empty() ? shown : shown + ' ';
}

}  // namespace cursus::host
