#pragma once

// Typed reading of a data file. Reads never throw and need no checks: the reader keeps the first error.
//
//     DataReader reader(file, log);
//     const DataNode root = reader.root();
//     root.required("id").read(species.id);
//     root["runSpeed"].read(species.runSpeed, Range::above(0));   // left alone when the key is absent
//     for (const DataNode& need : root["needs"].items()) { ... }
//     KKE_TRY(reader.finish());   // "sheep.yaml:7: runSpeed must be above 0, not -1"

#include <kke/core/DataFile.h>

#include <array>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kke {

/// The numbers that a key allows, ends included unless `lowExcluded`.
struct Range {
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();
    bool lowExcluded = false;

    [[nodiscard]] static constexpr Range atLeast(double low) { return {.low = low}; }
    [[nodiscard]] static constexpr Range above(double low, double high = std::numeric_limits<double>::infinity()) {
        return {.low = low, .high = high, .lowExcluded = true};
    }
};

class DataReader;

/// A place in the document, which may hold nothing. It lives no longer than its reader.
class DataNode {
public:
    /// False when the key is absent or null.
    explicit operator bool() const { return m_value != nullptr; }

    /// An object's key. Asking makes the key known: the rest get a warning from DataReader::finish().
    [[nodiscard]] DataNode operator[](std::string_view key) const;

    /// The same, but an object without the key is an error.
    [[nodiscard]] DataNode required(std::string_view key) const;

    /// Makes a key known without reading it.
    void ignore(std::string_view key) const;

    /// A list's items; none when absent.
    [[nodiscard]] std::vector<DataNode> items() const;

    /// Every value of an object whose keys are the user's to choose; see key().
    [[nodiscard]] std::vector<DataNode> members() const;

    /// Each leaves `out` alone, and returns false, when the value is absent or wrong.
    bool read(bool& out) const;
    bool read(float& out, Range range = {}) const;
    bool read(int& out, Range range = {}) const;
    bool read(std::uint32_t& out, Range range = {}) const;
    bool read(std::string& out) const;
    bool read(std::vector<std::string>& out) const;
    bool read(Vec2& out, Range range = {}) const;
    bool read(Vec3& out, Range range = {}) const;

    /// "#rrggbb" in sRGB, or a linear [r, g, b].
    bool readColor(Vec3& out) const;

    /// The index of the value among `words`, in any letter case. Another word is an error that names the nearest.
    [[nodiscard]] std::optional<std::size_t> wordIndex(std::span<const std::string_view> words) const;

    /// For an enum whose values count from 0 in the order of `words`.
    template <class Enum>
    bool readWord(Enum& out, std::span<const std::string_view> words) const {
        const auto index = wordIndex(words);
        out = index ? static_cast<Enum>(*index) : out;
        return index.has_value();
    }

    /// Fails the file unless this is the number `supported`, or absent: `root.required("version").requireVersion(1)`.
    void requireVersion(int supported) const;

    /// Fails the file with "FILE:LINE: KEY <problem>", unless it has failed already.
    void reject(std::string_view problem) const;

    /// Logs "FILE:LINE: KEY <problem>" as a warning.
    void warn(std::string_view problem) const;

    /// The keys of this object that nothing has asked for so far, to be written back on a save.
    [[nodiscard]] Value unknownKeys() const;

    /// Null when absent.
    [[nodiscard]] const Value& value() const;
    [[nodiscard]] bool is(Value::Kind kind) const { return value().kind() == kind; }

    /// The key that led here; empty for the root and for a list's items.
    [[nodiscard]] const std::string& key() const { return m_key; }

private:
    friend class DataReader;

    DataNode(DataReader& reader, const Value* value, std::string name, std::string key, int line);

    [[nodiscard]] bool expect(Value::Kind kind) const;
    [[nodiscard]] std::optional<double> number(Range range, bool whole) const;
    [[nodiscard]] bool readNumbers(std::span<float> out, Range range) const;
    [[nodiscard]] std::string describe(std::string_view problem) const;

    DataReader* m_reader;
    const Value* m_value;
    std::string m_name; ///< As messages show it: "objects[3].scale".
    std::string m_key;
    int m_line;
};

class DataReader {
public:
    /// `file` and `log` must outlive it.
    DataReader(const DataFile& file, Log& log);
    ~DataReader();

    [[nodiscard]] DataNode root();

    /// The first error; or success, after a warning for each key that nothing asked for.
    [[nodiscard]] Result<> finish();

private:
    friend class DataNode;
    struct State;

    std::unique_ptr<State> m_state;
};

} // namespace kke
