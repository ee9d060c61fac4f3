#include "app/online/StoredEvents.h"

namespace kke {
namespace {

constexpr std::array<std::string_view, 6> kKinds{"hosting", "connected", "joined", "left", "message", "closed"};
constexpr std::string_view kDigits = "0123456789abcdef";

std::string hexOf(NetByteSpan bytes) {
    std::string text;
    for (const std::uint8_t byte : bytes) {
        text += {kDigits[byte >> 4], kDigits[byte & 15]};
    }
    return text;
}

NetBytes readHex(const DataNode& node) {
    std::string text;
    node.read(text);
    if (text.size() % 2 != 0 || text.find_first_not_of(kDigits) != std::string::npos) {
        node.reject("must be pairs of hexadecimal digits");
        return {};
    }
    NetBytes bytes;
    for (std::size_t i = 0; i < text.size(); i += 2) {
        bytes.push_back(static_cast<std::uint8_t>(kDigits.find(text[i]) << 4 | kDigits.find(text[i + 1])));
    }
    return bytes;
}

} // namespace

Value storeEvents(std::span<const NetEvent> events) {
    Value list = Value::list();
    for (const NetEvent& event : events) {
        Value stored = Value::object();
        stored.set("kind", kKinds[static_cast<std::size_t>(event.kind)]);
        stored.set("machine", event.machine);
        for (const auto& [key, text] :
             {std::pair("name", event.name), {"reason", event.reason}, {"bytes", hexOf(event.bytes)}}) {
            if (!text.empty()) {
                stored.set(key, text);
            }
        }
        if (event.dedicated) {
            stored.set("dedicated", true);
        }
        list.push(stored);
    }
    return list;
}

std::vector<NetEvent> readEvents(const DataNode& list) {
    std::vector<NetEvent> events;
    for (const DataNode& item : list.items()) {
        NetEvent& event = events.emplace_back();
        item.required("kind").readWord(event.kind, kKinds);
        item.required("machine").read(event.machine, Range{0, kMaxMachines - 1});
        item["name"].read(event.name);
        item["reason"].read(event.reason);
        item["dedicated"].read(event.dedicated);
        event.bytes = readHex(item["bytes"]);
    }
    return events;
}

} // namespace kke
