<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="en">
<context>
    <name>carrel::FacetModel</name>
    <message numerus="yes">
        <source>%Ln publication(s)</source>
        <translation>
            <numerusform>%Ln publication</numerusform>
            <numerusform>%Ln publications</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carrel::SearchBar</name>
    <message numerus="yes">
        <source>%Ln publication(s)</source>
        <translation>
            <numerusform>%Ln publication</numerusform>
            <numerusform>%Ln publications</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carrel::Tr</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln publication(s)</source>
        <translation>
            <numerusform>%Ln publication</numerusform>
            <numerusform>%Ln publications</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln co-author(s)</source>
        <translation>
            <numerusform>%Ln co-author</numerusform>
            <numerusform>%Ln co-authors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln paper(s) to “%1”</source>
        <translation>
            <numerusform>Added %Ln paper to “%1”</numerusform>
            <numerusform>Added %Ln papers to “%1”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Excluded %Ln paper(s) from “%1”</source>
        <translation>
            <numerusform>Excluded %Ln paper from “%1”</numerusform>
            <numerusform>Excluded %Ln papers from “%1”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln paper(s) from “%1”</source>
        <translation>
            <numerusform>Removed %Ln paper from “%1”</numerusform>
            <numerusform>Removed %Ln papers from “%1”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln paper(s) in “%1”</source>
        <translation>
            <numerusform>Moved %Ln paper in “%1”</numerusform>
            <numerusform>Moved %Ln papers in “%1”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Starred %Ln paper(s)</source>
        <translation>
            <numerusform>Starred %Ln paper</numerusform>
            <numerusform>Starred %Ln papers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took the star from %Ln paper(s)</source>
        <translation>
            <numerusform>Took the star from %Ln paper</numerusform>
            <numerusform>Took the star from %Ln papers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Marked %Ln paper(s) as “%1”</source>
        <translation>
            <numerusform>Marked %Ln paper as “%1”</numerusform>
            <numerusform>Marked %Ln papers as “%1”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed %Ln note(s)</source>
        <translation>
            <numerusform>Changed %Ln note</numerusform>
            <numerusform>Changed %Ln notes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unlinked %Ln PDF file(s)</source>
        <translation>
            <numerusform>Unlinked %Ln PDF file</numerusform>
            <numerusform>Unlinked %Ln PDF files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tagged %Ln paper(s) “%1”</source>
        <translation>
            <numerusform>Tagged %Ln paper “%1”</numerusform>
            <numerusform>Tagged %Ln papers “%1”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took the tag “%1” from %Ln paper(s)</source>
        <translation>
            <numerusform>Took the tag “%1” from %Ln paper</numerusform>
            <numerusform>Took the tag “%1” from %Ln papers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Marked %Ln pair(s) as one work</source>
        <translation>
            <numerusform>Marked %Ln pair as one work</numerusform>
            <numerusform>Marked %Ln pairs as one work</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Marked %Ln pair(s) as different works</source>
        <translation>
            <numerusform>Marked %Ln pair as different works</numerusform>
            <numerusform>Marked %Ln pairs as different works</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln collection(s)</source>
        <translation>
            <numerusform>%Ln collection</numerusform>
            <numerusform>%Ln collections</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln collected paper(s)</source>
        <translation>
            <numerusform>%Ln collected paper</numerusform>
            <numerusform>%Ln collected papers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tag(s)</source>
        <translation>
            <numerusform>%Ln tag</numerusform>
            <numerusform>%Ln tags</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln note</numerusform>
            <numerusform>%Ln notes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln author(s) shown</source>
        <translation>
            <numerusform>%L1 of %Ln author shown</numerusform>
            <numerusform>%L1 of %Ln authors shown</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln author(s)</source>
        <translation>
            <numerusform>%Ln author</numerusform>
            <numerusform>%Ln authors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s)</source>
        <translation>
            <numerusform>%Ln link</numerusform>
            <numerusform>%Ln links</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The field “%1” of %Ln reference(s) was not taken over.</source>
        <translation>
            <numerusform>The field “%1” of %Ln reference was not taken over.</numerusform>
            <numerusform>The field “%1” of %Ln references was not taken over.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln publication(s) added</source>
        <translation>
            <numerusform>%Ln publication added</numerusform>
            <numerusform>%Ln publications added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln merged</source>
        <translation>
            <numerusform>%Ln merged</numerusform>
            <numerusform>%Ln merged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln repaired</source>
        <translation>
            <numerusform>%Ln repaired</numerusform>
            <numerusform>%Ln repaired</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation>
            <numerusform>%Ln skipped</numerusform>
            <numerusform>%Ln skipped</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln left out by the filter</source>
        <translation>
            <numerusform>%Ln left out by the filter</numerusform>
            <numerusform>%Ln left out by the filter</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carrel::YearBars</name>
    <message numerus="yes">
        <source>%Ln publication(s)</source>
        <translation>
            <numerusform>%Ln publication</numerusform>
            <numerusform>%Ln publications</numerusform>
        </translation>
    </message>
</context>
</TS>