@import gg.jte.html.HtmlContent
@import java.util.List

@param List<HtmlContent> panels

@for(HtmlContent panel : panels)${panel}@endfor
