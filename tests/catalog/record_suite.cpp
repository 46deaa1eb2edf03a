#include "models/base/error.h"
#include "models/base/files.h"
#include "models/base/text.h"
#include "models/record/encoding.h"
#include "models/record/identifiers.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

using namespace carrel;

class RecordSuite : public QObject {
    Q_OBJECT

private slots:
    void findsIdentifiers_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("alias");
        const auto add = [](const char* alias, std::initializer_list<const char*> texts) {
            for (const char* text : texts)
                QTest::newRow(text) << text << alias;
        };
        add("doi:10.5555/abc",
            {"doi.org%2F10.5555%2Fabc", "https://dx.doi.org/10.5555/ABC", "doi:10.5555/abc",
             "info:doi/10.5555/abc", "http://dx.doi.org/doi.org%2F10.5555%2Fabc", "DOI 10.5555/abc"});
        add("doi:10.5555/x(07)[qq]2;1", {"10.5555/x(07)[QQ]2;1"});
        add("arxiv:2101.00001", {"2101.00001", "arXiv:2101.00001v3", "https://arxiv.org/pdf/2101.00001v2.pdf",
                                 "10.48550/arXiv.2101.00001"});
        add("dblp:conf/xy/WenM20", {"conf/xy/WenM20", "DBLP:conf/xy/WenM20",
                                    "https://dblp.org/rec/conf/xy/WenM20.html?view=bibtex"});
        add("", {"I/O", "10.5", "1234.56789", "https://example.org/10.5555/abc", "data/model"});
    }

    void findsIdentifiers()
    {
        QFETCH(QString, text);
        QTEST(qt(parseAlias(text.toStdString())), "alias");
    }

    void foldsCaseAndAccents()
    {
        QCOMPARE(fold("Bardón Bardo\u0301n Łukasik Sørli Straße ＧＰＵ"),
                 "bardon bardon lukasik sorli strasse gpu");
        QCOMPARE(fold("C++11, C# & CPU+GPU"), "c++ 11 c# cpu gpu");
        QCOMPARE(fold("王岚溪"), "王 岚 溪");
    }

    void keepsTheStopOfAnAbbreviation()
    {
        QCOMPARE(withoutFinalStop("Lazy Gradients."), "Lazy Gradients");
        QCOMPARE(withoutFinalStop("Clusters in the U.S."), "Clusters in the U.S.");
    }

    void csvKeepsFormulasAsText() { QCOMPARE(csvLine({"=1+1", "a,\"b\"", ""}), "'=1+1,\"a,\"\"b\"\"\",\n"); }

    void encodingRoundTripsAndRefusesWhatIsCut()
    {
        std::mt19937 random(1);
        for (Record& record : test::randomRecords(random, 200)) {
            for (const TextField& field : textFields)
                record.*field.member = std::string(random() % 3 * random() % 200, char(random()));
            record.editors.push_back({"Rex Tarn Jr.", "1/2", "0000", NameParts{"Rex", "", "Tarn", "Jr."}});
            record.incomplete = random() % 2;
            std::string bytes;
            encodeRecord(record, bytes);
            QVERIFY(decodeRecord(bytes) == record);
            QCOMPARE(decodeTitle(bytes), record.title);
            QVERIFY_THROWS_EXCEPTION(
                Error, decodeRecord(std::string_view(bytes).substr(0, random() % bytes.size())));
        }
    }
};

CARREL_SUITE(RecordSuite)
#include "record_suite.moc"
