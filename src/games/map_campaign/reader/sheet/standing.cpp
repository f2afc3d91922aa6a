#include "games/map_campaign/reader/sheet/standing.hpp"

#include <set>

#include "games/map_campaign/orders/table.hpp"
#include "games/map_campaign/reader/meaning/frame.hpp"
#include "games/map_campaign/reader/sheet/remarks.hpp"

namespace cursus::map_campaign::reader {
namespace {

/// The force that a deed is an order for, if it is for one.
ForceRef* force_in(Deed& deed) {
  return std::visit(
      [](auto& kind) -> ForceRef* {
        if constexpr (requires { kind.force.number; }) return &kind.force;
        return nullptr;
      },
      deed);
}

std::set<ForceRef> busy_forces(const Script& script, const Scene& scene) {
  std::vector<Order> orders = script.cancels_all ? std::vector<Order>{} : scene.standing;
  for (const Sentence& sentence : script.sentences) std::erase(orders, sentence.withdrawn);
  for (const Sentence& sentence : script.sentences) {
    if (sentence.order) orders.push_back(*sentence.order);
  }
  std::set<ForceRef> busy;
  for (Order& order : orders) {
    // These two go with any other order.
    if (std::holds_alternative<Evade>(order.deed) || std::holds_alternative<Retreat>(order.deed)) continue;
    for (const ForceRef& force : forces_ordered(order.deed)) busy.insert(force);
    if (const ForceRef* force = force_in(order.deed)) busy.insert(*force);
  }
  return busy;
}

}  // namespace

void order_the_others(Script& script, const Scene& scene) {
  const std::set<ForceRef> busy = busy_forces(script, scene);
  std::vector<Sentence> sentences;
  std::set<std::string> for_others;
  for (Sentence& sentence : script.sentences) {
    ForceRef* force = sentence.order ? force_in(sentence.order->deed) : nullptr;
    if (force == nullptr || force->number != every_other) {
      sentences.push_back(std::move(sentence));
      continue;
    }
    for_others.insert(sentence.source);
    const ForceRef others = *force;
    for (const Force* idle : forces_of(scene.state, others.faction)) {
      *force = idle->ref();
      if (idle->kind == others.kind && !busy.contains(*force)) sentences.push_back(sentence);
    }
  }
  for (const std::string& source : for_others) {
    if (!scene.standing.empty() && std::ranges::count(sentences, source, &Sentence::source) == 0)
      script.warnings.push_back(
          {source, "Those forces all have their orders already, so this adds nothing."});
  }
  script.sentences = std::move(sentences);
}

}  // namespace cursus::map_campaign::reader
